import { type ReactElement, useState } from 'react';
import { PageGrid } from '../pages/page-grid.tsx';
import { CutLine, PageView } from '../pages/page-view.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { type Bench, moveStart } from './book-commands.ts';
import { type Cut, canStartAt, cutAt, toneOf, topOf } from './cut.ts';
import { PageDialog } from './page-dialog.tsx';

interface PagesProps {
  readonly bench: Bench;
  readonly fileUrl: string;
  readonly columns: number;
  readonly width: number;
  /** The selected page is shown large. */
  readonly opened: boolean;
  onClose(): void;
}

/** A book's thumbnails. Each chapter's start is a flag, which can be dragged to another page. */
export function Pages({ bench, fileUrl, columns, width, opened, onClose }: PagesProps): ReactElement {
  const { cuts, selection, direction, ready } = bench;
  const pdf = usePdf(fileUrl);
  const [drag, setDrag] = useState<{ cut: Cut; over: number | null } | null>(null);

  function thumbnail(page: number): ReactElement {
    const starting = cuts.filter(({ pageStart }) => pageStart === page);
    const owner = cutAt(cuts, { place: page, y: Number.POSITIVE_INFINITY }) ?? selection.cut;
    const takesDrop = drag !== null && canStartAt(cuts, drag.cut, topOf(page));
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: "Begin here" does the same from the keyboard
      <div
        className="thumbnail"
        data-page={page}
        data-tone={toneOf(owner)}
        data-selected={owner === selection.cut}
        data-starts={starting.some(({ yStart }) => yStart === null)}
        data-drop={drag && (takesDrop ? (drag.over === page ? 'over' : 'open') : 'closed')}
        onDragEnter={() => drag && setDrag({ ...drag, over: page })}
        onDragOver={(event) => takesDrop && event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          if (takesDrop) moveStart(bench, drag.cut, topOf(page));
          setDrag(null);
        }}
      >
        <div className="flags">
          {starting.map((cut) => (
            <button
              key={cut.id}
              type="button"
              className="flag"
              tabIndex={-1}
              data-tone={toneOf(cut)}
              data-selected={cut === selection.cut}
              title={cut.title}
              draggable={ready && cut !== cuts[0]}
              onDragStart={({ dataTransfer, currentTarget }) => {
                dataTransfer.setData('application/x-chapter', cut.id);
                dataTransfer.effectAllowed = 'move';
                // React hears no more of a flag that scrolls out of the grid in mid-drag.
                currentTarget.addEventListener('dragend', () => setDrag(null), { once: true });
                setDrag({ cut, over: null });
              }}
              onClick={() => selection.select(cut)}
            >
              {cut.number && <span>{cut.number}</span>}
              <bdi className="clip">{cut.title}</bdi>
            </button>
          ))}
        </div>
        <button
          type="button"
          className="thumbnail-page"
          tabIndex={page === selection.place ? 0 : -1}
          aria-current={page === selection.place}
          onClick={({ detail }) => (detail === 1 ? selection.goTo(page) : bench.open({ kind: 'page' }))}
        >
          <PageView pdf={pdf} page={page} distance={Math.abs(page - selection.place)}>
            {(size) => starting.map(({ id, yStart }) => yStart !== null && <CutLine key={id} y={yStart} size={size} />)}
          </PageView>
        </button>
        <span className="thumbnail-number" aria-hidden>
          {page}
        </span>
      </div>
    );
  }

  return (
    <>
      {width > 0 && (
        <PageGrid
          label="Pages"
          pageCount={cuts.at(-1)?.pageEnd ?? 0}
          current={selection.place}
          columns={columns}
          width={width}
          direction={direction}
        >
          {thumbnail}
        </PageGrid>
      )}
      {opened && <PageDialog bench={bench} pdf={pdf} onClose={onClose} />}
    </>
  );
}

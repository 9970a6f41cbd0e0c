import { type ReactElement, useState } from 'react';
import { PageGrid } from '../pages/page-grid.tsx';
import { Flag, Thumbnail } from '../pages/thumbnail.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { type Bench, moveStart } from './book-commands.ts';
import { type Cut, canStartAt, cutAt, pageCountOf, toneOf, topOf } from './cut.ts';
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

  const flag = (cut: Cut): ReactElement => (
    <Flag
      key={cut.id}
      tone={toneOf(cut)}
      selected={cut === selection.cut}
      number={cut.number}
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
    />
  );

  function thumbnail(page: number): ReactElement {
    const starting = cuts.filter(({ pageStart }) => pageStart === page);
    const owner = cutAt(cuts, { place: page, y: Number.POSITIVE_INFINITY }) ?? selection.cut;
    const takesDrop = drag !== null && canStartAt(cuts, drag.cut, topOf(page));
    return (
      <Thumbnail
        pdf={pdf}
        page={page}
        current={selection.place}
        tone={toneOf(owner)}
        selected={owner === selection.cut}
        starts={starting.map(({ yStart }) => yStart)}
        flags={starting.map(flag)}
        onPick={() => selection.goTo(page)}
        onOpen={() => bench.open({ kind: 'page' })}
        data-drop={drag && (takesDrop ? (drag.over === page ? 'over' : 'open') : 'closed')}
        onDragEnter={() => drag && setDrag({ ...drag, over: page })}
        onDragOver={(event) => takesDrop && event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          if (takesDrop) moveStart(bench, drag.cut, topOf(page));
          setDrag(null);
        }}
      />
    );
  }

  return (
    <>
      <PageGrid
        label="Pages"
        pageCount={pageCountOf(cuts)}
        current={selection.place}
        columns={columns}
        width={width}
        direction={direction}
      >
        {thumbnail}
      </PageGrid>
      {opened && <PageDialog bench={bench} pdf={pdf} onClose={onClose} />}
    </>
  );
}

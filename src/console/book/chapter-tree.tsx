import { memo, type ReactElement, useEffect, useRef } from 'react';
import { Dot } from '../ui/badge.tsx';
import type { Direction } from '../ui/languages.ts';
import { type Cut, firstPlace, isPaged, statusOf } from './cut.ts';
import type { Selection } from './use-selection.ts';

function Subheadings({ selection: { cut, place, select } }: { selection: Selection }): ReactElement {
  return (
    <ol className="subheadings">
      {cut.subheadings.map(({ title, depth, page, block }, index) => (
        <li key={index}>
          <button
            type="button"
            data-deep={depth > 1}
            aria-current={block === place}
            onClick={() => select(cut, page ?? block ?? undefined)}
          >
            <span className="tree-title" dir="auto" title={title}>
              {title}
            </span>
            <span className="tree-page">{page}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

interface EntryProps {
  readonly cut: Cut;
  /** Given to the selected entry alone, so that a step draws two entries again and not hundreds. */
  readonly selection: Selection | null;
  onSelect(cut: Cut): void;
}

const Entry = memo(
  ({ cut, selection, onSelect }: EntryProps): ReactElement => (
    <li
      data-type={cut.type}
      data-nested={cut.type !== 'UNIT' && cut.unitTitle !== null}
      data-rejected={cut.reviewState === 'REJECTED'}
    >
      <button
        type="button"
        data-id={cut.id}
        aria-current={selection !== null}
        tabIndex={selection ? 0 : -1}
        onClick={() => onSelect(cut)}
      >
        <Dot {...statusOf(cut)} />
        {cut.number && <span className="tree-number">{cut.number}</span>}
        <span className="tree-title" dir="auto" title={cut.title}>
          {cut.title}
        </span>
        <span className="tree-page">{isPaged(cut) && firstPlace(cut)}</span>
      </button>
      {selection && cut.subheadings.length > 0 && <Subheadings selection={selection} />}
    </li>
  ),
);

export function ChapterTree({
  cuts,
  selection,
  direction,
}: {
  cuts: readonly Cut[];
  selection: Selection;
  direction: Direction;
}): ReactElement {
  const tree = useRef<HTMLElement>(null);
  const selectedId = selection.cut.id;
  useEffect(() => {
    const entry = tree.current?.querySelector<HTMLElement>(`[data-id="${CSS.escape(selectedId)}"]`);
    entry?.scrollIntoView({ block: 'nearest' });
    if (tree.current?.contains(document.activeElement)) entry?.focus();
  }, [selectedId]);

  return (
    <nav ref={tree} className="tree scroll" aria-label="Chapters" dir={direction}>
      <ol>
        {cuts.map((cut) => (
          <Entry
            key={cut.id}
            cut={cut}
            selection={cut.id === selectedId ? selection : null}
            onSelect={selection.select}
          />
        ))}
      </ol>
    </nav>
  );
}

import './strip.css';
import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Direction } from '../ui/languages.ts';
import { facts, percent } from '../ui/words.ts';
import { type Cut, extentOf, firstPlace, lastPlace, statusOf, toneOf } from './cut.ts';
import type { Selection } from './use-selection.ts';

const Bar = memo(
  ({ cut, selected, onSelect }: { cut: Cut; selected: boolean; onSelect(cut: Cut): void }): ReactElement => (
    <button
      type="button"
      tabIndex={-1}
      data-tone={toneOf(cut)}
      data-selected={selected}
      title={`${cut.title}\n${facts(extentOf(cut), `${percent(cut.confidence)} confidence`, statusOf(cut).label)}`}
      style={{ flexGrow: lastPlace(cut) - firstPlace(cut) + 1, '--confidence': cut.confidence } as CSSProperties}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onSelect(cut)}
    />
  ),
);

/** The whole book: each chapter as wide as it is long, and as tall as its cut is sure. The tree is its keyboard twin. */
export function Strip({
  cuts,
  selection,
  direction,
}: {
  cuts: readonly Cut[];
  selection: Selection;
  direction: Direction;
}): ReactElement {
  return (
    <div className="strip" dir={direction} style={{ '--chapters': cuts.length } as CSSProperties} aria-hidden>
      {cuts.map((cut) => (
        <Bar key={cut.id} cut={cut} selected={cut === selection.cut} onSelect={selection.select} />
      ))}
    </div>
  );
}

import './strip.css';
import type { CSSProperties, ReactElement } from 'react';
import type { Direction } from '../ui/languages.ts';
import { facts, percent } from '../ui/words.ts';
import { type Cut, extentOf, firstPlace, lastPlace, statusOf, toneOf } from './cut.ts';
import type { Selection } from './use-selection.ts';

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
    <div className="strip" dir={direction} aria-hidden>
      {cuts.map((cut) => (
        <button
          key={cut.id}
          type="button"
          tabIndex={-1}
          data-tone={toneOf(cut)}
          data-selected={cut === selection.cut}
          title={`${cut.title}\n${facts(extentOf(cut), `${percent(cut.confidence)} confidence`, statusOf(cut).label)}`}
          style={{ flexGrow: lastPlace(cut) - firstPlace(cut) + 1, '--confidence': cut.confidence } as CSSProperties}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => selection.select(cut)}
        />
      ))}
    </div>
  );
}

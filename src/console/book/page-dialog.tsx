import './page-dialog.css';
import { type ReactElement, useState } from 'react';
import type { PageSize } from '../pages/draw-page.ts';
import { pageTurns, TurnButtons } from '../pages/page-turns.tsx';
import { CutLine, PageView } from '../pages/page-view.tsx';
import type { Pdf } from '../pages/use-pdf.ts';
import { CommandButton, stepTo, useCommands } from '../ui/commands.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { type Bench, pointCommands } from './book-commands.ts';
import { pageCountOf } from './cut.ts';

/** In points: about half a line of text. */
const KEY_STEP = 6;

/** The line where a cut would go. */
function Aim({ y, size, onAim }: { y: number; size: PageSize; onAim(y: number): void }): ReactElement {
  const max = Math.floor(size.height);
  useCommands(
    [
      stepTo('ArrowUp', 'Higher', Math.max(0, y - KEY_STEP), onAim),
      stepTo('ArrowDown', 'Lower', Math.min(max, y + KEY_STEP), onAim),
    ],
    'dialog',
  );
  return (
    <>
      <input
        type="range"
        className="aim"
        aria-label="Where to cut, in points from the top"
        max={max}
        value={y}
        onChange={({ target }) => onAim(target.valueAsNumber)}
      />
      <span className="aim-line">
        <CutLine y={y} size={size} />
      </span>
    </>
  );
}

/** One page, large enough to read, and to place a cut in mid-page. */
export function PageDialog({ bench, pdf, onClose }: { bench: Bench; pdf: Pdf; onClose(): void }): ReactElement {
  const { cuts, selection, direction, ready } = bench;
  const { place: page, goTo } = selection;
  const [aim, setAim] = useState({ page, y: 0 });
  const y = aim.page === page ? aim.y : 0;
  const commands = Object.values(pointCommands(bench, { place: page, y: y || null })).map((command) => ({
    ...command,
    run() {
      onClose();
      command.run();
    },
  }));
  const turns = pageTurns(page, pageCountOf(cuts), direction, goTo);
  useCommands([...turns, ...commands], 'dialog');

  return (
    <Dialog title={`Page ${page}`} wide onClose={onClose}>
      <div className="large-page">
        <PageView pdf={pdf} page={page}>
          {(size) => (
            <>
              {cuts.map(
                ({ id, pageStart, yStart }) => pageStart === page && <CutLine key={id} y={yStart ?? 0} size={size} />,
              )}
              {ready && <Aim y={y} size={size} onAim={(to) => setAim({ page, y: to })} />}
            </>
          )}
        </PageView>
      </div>
      <div className="dialog-foot">
        <div className="row aim-hint">
          <TurnButtons turns={turns} />
          <small>{ready && (y ? `The cut is ${y} points down.` : 'To cut in mid-page, click there or hold ↓.')}</small>
        </div>
        {ready && commands.map((command) => <CommandButton key={command.key} command={command} />)}
      </div>
    </Dialog>
  );
}

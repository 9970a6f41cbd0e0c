import './page-dialog.css';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { CutLine, PageView } from '../pages/page-view.tsx';
import type { Pdf } from '../pages/use-pdf.ts';
import { IconButton } from '../ui/button.tsx';
import { CommandButton } from '../ui/commands.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { type Bench, pointCommands } from './book-commands.ts';

/** One page, large enough to read, and to place a cut in mid-page. */
export function PageDialog({ bench, pdf, onClose }: { bench: Bench; pdf: Pdf; onClose(): void }): ReactElement {
  const { cuts, selection, ready } = bench;
  const { place: page, goTo } = selection;
  const [aim, setAim] = useState({ page, y: 0 });
  const y = aim.page === page ? aim.y : 0;
  const commands = Object.values(pointCommands(bench, { place: page, y: y || null }));

  return (
    <Dialog title={`Page ${page}`} wide onClose={onClose}>
      <div className="large-page">
        <PageView pdf={pdf} page={page}>
          {(size) => (
            <>
              {cuts.map(
                ({ id, pageStart, yStart }) => pageStart === page && <CutLine key={id} y={yStart ?? 0} size={size} />,
              )}
              {ready && (
                <>
                  <input
                    type="range"
                    className="aim"
                    aria-label="Where to cut, in points from the top"
                    max={Math.floor(size.height)}
                    step={2}
                    value={y}
                    onChange={({ target }) => setAim({ page, y: target.valueAsNumber })}
                  />
                  <span className="aim-line">
                    <CutLine y={y} size={size} />
                  </span>
                </>
              )}
            </>
          )}
        </PageView>
      </div>
      <div className="dialog-foot">
        <IconButton icon={ChevronLeft} label="Previous page" onClick={() => goTo(page - 1)} />
        <IconButton icon={ChevronRight} label="Next page" onClick={() => goTo(page + 1)} />
        <small className="grow">
          {ready && (y ? `The cut is ${y} points down.` : 'Click above a heading to cut in mid-page.')}
        </small>
        {ready &&
          commands.map((command) => (
            <CommandButton
              key={command.key}
              shortcut={undefined}
              command={{
                ...command,
                run() {
                  onClose();
                  command.run();
                },
              }}
            />
          ))}
      </div>
    </Dialog>
  );
}

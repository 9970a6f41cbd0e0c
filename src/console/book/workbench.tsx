import './workbench.css';
import { Keyboard, Maximize2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useAction } from '../api/use-action.ts';
import { columnsIn } from '../pages/page-grid.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { CommandButton, useCommands } from '../ui/commands.tsx';
import type { Direction } from '../ui/languages.ts';
import { Segmented } from '../ui/segmented.tsx';
import { useWidth } from '../ui/use-width.ts';
import { type Bench, type BookDialog, chapterCommands, moveCommands, pointCommands } from './book-commands.ts';
import { BookDialogs } from './book-dialogs.tsx';
import { ChapterText } from './chapter-content.tsx';
import { ChapterTree } from './chapter-tree.tsx';
import { type Cut, type Editor, isPaged, topOf } from './cut.ts';
import { Inspector } from './inspector.tsx';
import { Pages } from './pages.tsx';
import { Strip } from './strip.tsx';
import { type Selection, useSelection } from './use-selection.ts';

const PANES = [
  ['tree', 'Chapters'],
  ['pages', 'Book'],
  ['inspector', 'Details'],
] as const;

interface WorkbenchProps {
  readonly cuts: readonly Cut[];
  readonly editor: Editor;
  readonly editable: boolean;
  readonly fileUrl: string;
  readonly direction: Direction;
}

function Panes({
  cuts,
  editor,
  editable,
  fileUrl,
  direction,
  selection,
}: WorkbenchProps & { selection: Selection }): ReactElement {
  const [dialog, open] = useState<BookDialog | null>(null);
  // A phone has room for one pane at a time.
  const [pane, showPane] = useState<(typeof PANES)[number][0]>('pages');
  const { mutate: edit, isPending } = useAction();
  const middle = useRef<HTMLDivElement>(null);
  const width = useWidth(middle);
  const columns = columnsIn(width);

  const bench: Bench = { cuts, selection, editor, direction, ready: editable && !isPending, edit, open };
  const { cut, place } = selection;
  const [ofChapter, ofPoint] = [chapterCommands(bench), Object.values(pointCommands(bench, topOf(place)))];
  const commands = [...moveCommands(bench, columns), ...ofPoint, ...Object.values(ofChapter)];
  useCommands(commands);
  const close = (): void => open(null);

  return (
    <>
      <Strip cuts={cuts} selection={selection} direction={direction} />
      <div className="pane-switch">
        <Segmented label="Pane" choices={PANES} value={pane} onChange={showPane} />
      </div>
      <div className="workbench" data-pane={pane} aria-busy={isPending}>
        <div className="pane pane-start">
          <ChapterTree cuts={cuts} selection={selection} direction={direction} />
          {editor.judge && editable && cuts.some(({ needsReview }) => needsReview) && (
            <div className="pane-foot">
              <CommandButton command={ofChapter.approveAll} variant="quiet" />
            </div>
          )}
        </div>
        <div ref={middle} className="pane well workbench-middle">
          {isPaged(cut) ? (
            <Pages
              bench={bench}
              fileUrl={fileUrl}
              columns={columns}
              width={width}
              opened={dialog?.kind === 'page'}
              onClose={close}
            />
          ) : (
            <ChapterText cut={cut} direction={direction} />
          )}
          <div className="pane-foot">
            <strong className="numeric">
              {isPaged(cut) ? 'Page' : 'Block'} {place}
            </strong>
            {isPaged(cut) && (
              <Button variant="quiet" icon={Maximize2} shortcut="o" onClick={() => open({ kind: 'page' })}>
                Open
              </Button>
            )}
            {editable &&
              ofPoint.map((command) => <CommandButton key={command.key} command={command} variant="quiet" />)}
            <span className="grow" />
            <IconButton
              icon={Keyboard}
              data-keyboard
              label="Keyboard shortcuts"
              onClick={() => open({ kind: 'shortcuts' })}
            />
          </div>
        </div>
        <Inspector bench={bench} commands={editable ? ofChapter : null} />
      </div>
      {dialog && <BookDialogs dialog={dialog} bench={bench} commands={commands} onClose={close} />}
    </>
  );
}

/** A book's chapters beside its pages, with every edit at hand. */
export function Workbench(props: WorkbenchProps): ReactElement | null {
  const selection = useSelection(props.cuts);
  return selection && <Panes {...props} selection={selection} />;
}

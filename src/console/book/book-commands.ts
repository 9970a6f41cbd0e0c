import {
  ArrowLeftToLine,
  ArrowRightToLine,
  Check,
  CheckCheck,
  CircleSlash,
  Merge,
  Minus,
  MoveHorizontal,
  Pencil,
  Plus,
  Scissors,
} from 'lucide-react';
import { pageTurns } from '../pages/page-turns.tsx';
import { type Command, stepTo } from '../ui/commands.tsx';
import type { Direction } from '../ui/languages.ts';
import {
  type Cut,
  canStartAt,
  cutAt,
  type Editor,
  firstPlace,
  isBefore,
  isPaged,
  pageCountOf,
  type Start,
  startOf,
  topOf,
} from './cut.ts';
import type { Selection } from './use-selection.ts';

export type BookDialog =
  | { readonly kind: 'rename' | 'shift'; readonly cut: Cut }
  | { readonly kind: 'split'; readonly cut: Cut; readonly start: Start }
  | { readonly kind: 'page' | 'shortcuts' | 'approve-all' };

/** All that a command needs. */
export interface Bench {
  readonly cuts: readonly Cut[];
  readonly selection: Selection;
  readonly editor: Editor;
  readonly direction: Direction;
  /** False for a reader, in a closed run, and while an edit is under way. */
  readonly ready: boolean;
  edit(change: () => Promise<unknown>): void;
  open(dialog: BookDialog): void;
}

export function moveStart({ edit, editor, selection }: Bench, cut: Cut, start: Start): void {
  selection.select(cut);
  edit(() => editor.move(cut, start));
}

const moveCommand = (bench: Bench, cut: Cut | undefined, start: Start): Pick<Command, 'enabled' | 'run'> => ({
  enabled: bench.ready && cut !== undefined && canStartAt(bench.cuts, cut, start),
  run: () => cut && moveStart(bench, cut, start),
});

/** The edits that aim at a point of the book. */
export function pointCommands(bench: Bench, at: Start): Record<'split' | 'startHere' | 'nextHere', Command> {
  const { cuts, selection, ready, open } = bench;
  const holder = cutAt(cuts, at) ?? selection.cut;
  return {
    split: {
      key: 's',
      label: 'Split here',
      icon: Scissors,
      enabled: ready && isBefore(startOf(holder), at),
      run: () => open({ kind: 'split', cut: holder, start: at }),
    },
    startHere: { key: 'b', label: 'Begin here', icon: ArrowRightToLine, ...moveCommand(bench, selection.cut, at) },
    nextHere: {
      key: 'n',
      label: 'Begin next here',
      icon: ArrowLeftToLine,
      ...moveCommand(bench, cuts[cuts.indexOf(selection.cut) + 1], at),
    },
  };
}

type ChapterCommand = 'approve' | 'reject' | 'rename' | 'merge' | 'earlier' | 'later' | 'shift' | 'approveAll';

export function chapterCommands(bench: Bench): Record<ChapterCommand, Command> {
  const { cuts, selection, editor, ready, edit, open } = bench;
  const { cut } = selection;
  const previous = cuts[cuts.indexOf(cut) - 1];
  const judging = ready && editor.judge !== undefined;
  const start = firstPlace(cut);
  return {
    approve: {
      key: 'a',
      label: 'Approve',
      icon: Check,
      enabled: judging && cut.reviewState !== 'APPROVED',
      run: () => edit(async () => editor.judge?.([cut], 'approve')),
    },
    reject: {
      key: 'x',
      label: 'Reject',
      icon: CircleSlash,
      enabled: judging && cut.reviewState !== 'REJECTED',
      run: () => edit(async () => editor.judge?.([cut], 'reject')),
    },
    rename: { key: 'r', label: 'Rename', icon: Pencil, enabled: ready, run: () => open({ kind: 'rename', cut }) },
    merge: {
      key: 'm',
      label: 'Merge with previous',
      icon: Merge,
      enabled: ready && previous !== undefined,
      run() {
        if (!previous) return;
        selection.select(cut, start);
        edit(() => editor.merge(previous, cut));
      },
    },
    earlier: {
      key: '[',
      label: 'Begin earlier',
      icon: Minus,
      ...moveCommand(bench, cut, topOf(cut.yStart === null ? start - 1 : start)),
    },
    later: { key: ']', label: 'Begin later', icon: Plus, ...moveCommand(bench, cut, topOf(start + 1)) },
    shift: {
      key: 'h',
      label: 'Shift from here on',
      icon: MoveHorizontal,
      enabled: ready && isPaged(cut) && cuts.length > 1,
      run: () => open({ kind: 'shift', cut }),
    },
    approveAll: {
      key: 'l',
      label: 'Approve all',
      icon: CheckCheck,
      enabled: judging && cuts.some((other) => other.needsReview),
      run: () => open({ kind: 'approve-all' }),
    },
  };
}

export function moveCommands({ cuts, selection, direction, open }: Bench, columns: number): Command[] {
  const { cut, place, select, goTo } = selection;
  const index = cuts.indexOf(cut);
  const toPage = (key: string, label: string, step: number): Command => ({
    key,
    label,
    enabled: true,
    run: () => goTo(place + step),
  });
  const doubtful = [...cuts.slice(index + 1), ...cuts].find(({ needsReview }) => needsReview);
  const pages = [
    ...pageTurns(place, pageCountOf(cuts), direction, goTo),
    toPage('ArrowDown', 'Row below', columns),
    toPage('ArrowUp', 'Row above', -columns),
    { key: 'o', label: 'Open page', enabled: true, run: () => open({ kind: 'page' }) },
  ];
  return [
    stepTo('j', 'Next chapter', cuts[index + 1], select),
    stepTo('k', 'Previous chapter', cuts[index - 1], select),
    stepTo('f', 'Next to review', doubtful, select),
    ...(isPaged(cut) ? pages : []),
    { key: '?', label: 'Shortcuts', enabled: true, run: () => open({ kind: 'shortcuts' }) },
  ];
}

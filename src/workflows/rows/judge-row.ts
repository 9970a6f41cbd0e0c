import type { ReviewPolicy } from '../../store/model.ts';
import type { RowAddress } from '../../store/packets/model.ts';
import type { KeyHolder, Row } from '../../store/packets/rows.ts';
import { overlap } from '../packets/page-spans.ts';

export interface Surroundings {
  /** The rows with a key, by their places: in the row's own run, and among what other uploads have published. */
  holdersOf(key: string | null): readonly KeyHolder[];
  readonly reviewPolicy: ReviewPolicy;
  /** When a wait for a parent that begins now runs out. */
  readonly deadline: Date;
}

type Link =
  | { readonly kind: 'none' | 'awaited' }
  | { readonly kind: 'found'; readonly parent: KeyHolder }
  | { readonly kind: 'broken'; readonly problem: string };

/** Every reason to look at a row, in sentences. `names` gives its columns' by their ids. */
export const flagsOfRow = (
  { flags, sources, unplaced, problems }: Pick<Row, 'flags' | 'sources' | 'unplaced' | 'problems'>,
  names?: ReadonlyMap<string, string>,
): string[] => [
  ...flags,
  ...Object.entries(sources).flatMap(([id, source]) => source.flags.map((flag) => `${names?.get(id) ?? id}: ${flag}`)),
  ...unplaced.map(({ note }) => note),
  ...problems,
];

/** The rows that stand where a person's choice of parent stood. */
function chosenAmong(holders: readonly KeyHolder[], { referenceId, spans, position }: RowAddress): KeyHolder[] {
  const there = holders.filter((holder) => holder.referenceId === referenceId && overlap(holder.spans, spans));
  const exact = there.filter((holder) => holder.position === position);
  return exact.length > 0 ? exact : there;
}

/** The nearest that there are: from its own section, else its own upload, else another. */
function parentsOf(row: Row, holders: readonly KeyHolder[]): readonly KeyHolder[] {
  const own = holders.filter(({ runId }) => runId === row.runId);
  const rings = [
    own.filter(({ contentId }) => contentId === row.contentId),
    own.filter(({ state }) => state !== 'REJECTED'),
    // The items of a rejected copy go with it, and do not join the original.
    own.slice(0, 1),
    holders.filter(({ state }) => state === 'ACCEPTED'),
  ];
  return rings.find((ring) => ring.length > 0) ?? [];
}

function linkOf(row: Row, holders: readonly KeyHolder[]): Link {
  if (row.parentTableId === null) return { kind: 'none' };
  if (row.parentKey === null) return { kind: 'broken', problem: 'A value that names its parent is missing.' };
  const [parent, ...rivals] = row.chosenParent ? chosenAmong(holders, row.chosenParent) : parentsOf(row, holders);
  if (parent && rivals.length === 0) return { kind: 'found', parent };
  if (parent) return { kind: 'broken', problem: `${rivals.length + 1} rows have its parent's key. Choose one.` };
  if (row.chosenParent) return { kind: 'broken', problem: 'The row that a person chose as its parent is gone.' };
  return row.timedOut ? { kind: 'broken', problem: "No row with its parent's key came in time." } : { kind: 'awaited' };
}

/**
 * The row whose key this one repeats. Within an upload that is the first in page order, whichever was extracted first.
 * A row that is being served never becomes a duplicate of another upload's.
 */
function originalOf(row: Row, holders: readonly KeyHolder[]): KeyHolder | undefined {
  const isServedOriginal = row.servedRevision === row.revision && row.duplicateOfId === null;
  return holders.find((other) => {
    if (other.state === 'REJECTED') return false;
    if (other.runId === row.runId) return BigInt(other.place) < BigInt(row.place);
    return !isServedOriginal && (other.state === 'ACCEPTED' || other.referenceId < row.referenceId);
  });
}

function stateOf(row: Row, link: Link, held: boolean): Row['state'] {
  const parentState = link.kind === 'found' ? link.parent.state : 'ACCEPTED';
  if (row.verdict === 'REJECTED' || parentState === 'REJECTED') return 'REJECTED';
  if (held) return 'HELD';
  return link.kind === 'awaited' || parentState !== 'ACCEPTED' ? 'WAITING' : 'ACCEPTED';
}

/** The row with all that follows from its flags, its key, its parent and a person's verdict. */
export function judgeRow(row: Row, { holdersOf, reviewPolicy, deadline }: Surroundings): Row {
  const link = linkOf(row, holdersOf(row.parentKey));
  const original = originalOf(row, holdersOf(row.key));
  const isEmpty = Object.values(row.cells).every((value) => value === null);
  const problems = [
    ...(isEmpty ? ['No value was found.'] : []),
    ...(original
      ? [`Another ${original.runId === row.runId ? 'row of this upload' : 'upload'} has the same key.`]
      : []),
    ...(link.kind === 'broken' ? [link.problem] : []),
  ];
  const doubted = row.verdict === null && flagsOfRow({ ...row, problems }).length > 0;
  const hasGuess = Object.entries(row.sources).some(([id, { flags }]) => flags.length > 0 && row.cells[id] !== null);
  // No policy lets through a row that is empty, has a guess for a value, may lack a correction, or has no place to go.
  const mustHold =
    reviewPolicy !== 'HOLD_NONE' || isEmpty || hasGuess || row.unplaced.length > 0 || link.kind === 'broken';
  const state = stateOf(row, link, doubted && mustHold);
  return {
    ...row,
    stale: false,
    state,
    problems,
    needsReview: doubted && state !== 'REJECTED',
    parentId: link.kind === 'found' ? link.parent.id : null,
    duplicateOfId: original?.id ?? null,
    waitUntil: link.kind === 'awaited' && state === 'WAITING' ? (row.waitUntil ?? deadline) : null,
    timedOut: row.timedOut && link.kind !== 'found',
    servedRevision: state === 'ACCEPTED' && row.published ? row.revision : null,
  };
}

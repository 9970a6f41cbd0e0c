import type { Kind } from './catalogue.ts';
import { classify } from './classify.ts';
import { CUES } from './cues.ts';
import { evidenceFor } from './evidence.ts';
import type { Leaf } from './leaf.ts';
import { identifierOf } from './titles.ts';
import { isSameIdentifier } from './witnesses/numbers.ts';
import type { Evidence, Open } from './witnesses/witness.ts';

/** The decision that a leaf starts a document, or goes on with one. */
export interface Joint {
  readonly leaf: Leaf;
  readonly starts: boolean;
  /** How far the evidence is from even, in log odds. */
  readonly margin: number;
  readonly evidence: readonly Evidence[];
}

/** The leaves of one document, with the decisions at its start, inside it and at its end. */
export interface Group {
  readonly leaves: Leaf[];
  readonly joints: Joint[];
}

interface Growing extends Group {
  open: Open;
}

/** In log odds. A `GUESS` only picks a side, and is left for a person to check. */
const CERTAIN = 10;
const GUESS = 0.1;
const AFTER_BLANK = 1.5;
const RESUMES_ONE_OF_SEVERAL = -0.5;
/** How many documents back a page may look for the one that it goes on with. */
const LOOK_BACK = 20;

function jointOf(leaf: Leaf, evidence: readonly Evidence[]): Joint {
  const sum = evidence.reduce((total, { weight }) => total + weight, 0);
  return { leaf, starts: sum > 0, margin: Math.abs(sum), evidence };
}

const because = (leaf: Leaf, weight: number, says: string): Joint => jointOf(leaf, [{ weight, says }]);

/** Whether a leaf that does not follow the page before it takes up this earlier document. */
function resumes(leaf: Leaf, { last, kind, identifier }: Open): boolean {
  const own = identifierOf(leaf.mentions, kind);
  const same = own && identifier ? isSameIdentifier(own, identifier, [leaf, last]) : null;
  const { counter } = leaf;
  if (counter?.total && last.counter) {
    return same !== false && counter.total === last.counter.total && counter.number === last.counter.number + 1;
  }
  const isOwnKind = !leaf.title || leaf.title.kind === kind;
  return same === true && isOwnKind && leaf.strips.slice(0, 5).some(({ words }) => CUES.continued.test(words));
}

function decide(leaf: Leaf, open: Open, gap: Leaf['role'] | null): Joint {
  if (gap === 'separator') return because(leaf, CERTAIN, 'it follows a separator sheet');
  if (leaf.yStart !== null)
    return because(leaf, CERTAIN / 2, `"${leaf.title?.phrase.text}" opens another document in mid-page`);
  if (leaf.claim === 'blank') return because(leaf, -CERTAIN / 2, 'it says that it is left blank');
  if (leaf.role === 'unread') return because(leaf, -GUESS, 'no text could be read on it');
  if (open.last.role === 'unread') return because(leaf, GUESS, 'no text could be read on the page before');
  // The back of a sheet is blank as often inside a document as at its end.
  const blank = gap === 'blank' ? [{ weight: AFTER_BLANK, says: 'it follows a blank page' }] : [];
  const joint = jointOf(leaf, [...evidenceFor(leaf, open), ...blank]);
  return open.last.claim === 'separator' && !joint.starts
    ? because(leaf, GUESS, 'it may follow a separator sheet')
    : joint;
}

function openAfter(leaves: readonly Leaf[], leaf: Leaf, before: Open | undefined, kinds: readonly Kind[]): Open {
  const kind = before?.kind ?? classify(leaves.slice(0, 3), kinds)?.kind;
  return {
    first: before?.first ?? leaf,
    last: before && (leaf.role === 'unread' || leaf.claim === 'blank') ? before.last : leaf,
    length: (before?.length ?? 0) + 1,
    kind,
    identifier: before?.identifier ?? identifierOf(leaf.mentions, kind),
  };
}

/** Gives each leaf to a document. A blank page stays with the one before it, and a separator sheet is in none. */
export function groupLeaves(leaves: readonly Leaf[], kinds: readonly Kind[]): Group[] {
  const groups: Growing[] = [];
  let current: Growing | undefined;
  let gap: Leaf['role'] | null = null;

  for (const leaf of leaves) {
    if (leaf.role === 'blank' || leaf.role === 'separator') {
      if (gap !== 'separator') gap = leaf.role;
      if (gap === 'blank') current?.leaves.push(leaf);
      continue;
    }
    const resumed =
      current && !resumes(leaf, current.open) ? groups.slice(-LOOK_BACK).filter(({ open }) => resumes(leaf, open)) : [];
    let joint = current ? decide(leaf, current.open, gap) : because(leaf, CERTAIN, 'it is the first page');
    const earlier = resumed.at(-1);
    if (earlier) {
      const says = `it takes up the document that broke off on page ${earlier.open.last.page.number}`;
      joint = because(leaf, resumed.length > 1 ? RESUMES_ONE_OF_SEVERAL : -CERTAIN / 2, says);
      current = earlier;
    } else if (joint.starts) {
      current?.joints.push(joint);
      current = undefined;
    }
    if (current) {
      current.leaves.push(leaf);
      current.joints.push(joint);
      current.open = openAfter(current.leaves, leaf, current.open, kinds);
    } else {
      current = { leaves: [leaf], joints: [joint], open: openAfter([leaf], leaf, undefined, kinds) };
      groups.push(current);
    }
    gap = leaf.claim === 'blank' ? 'blank' : null;
  }
  return groups;
}

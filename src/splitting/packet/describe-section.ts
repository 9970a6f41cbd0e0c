import { runsOf } from '../../document/collections.ts';
import { showsUnread } from '../../document/ocr-need.ts';
import type { PageSpan } from '../../document/span.ts';
import type { Kind } from './catalogue.ts';
import { classify } from './classify.ts';
import type { Group, Joint } from './group-leaves.ts';
import type { Leaf } from './leaf.ts';
import { OTHER, type Section } from './packet-split.ts';
import { identifierOf } from './titles.ts';

/** In log odds: a decision that is closer to even than this is one for a person. */
const SURE_MARGIN = 2;
const MOST_REASONS = 12;

const areApart = (a: Leaf, b: Leaf): boolean =>
  a.yEnd === null ? b.page.number !== a.page.number + 1 || b.yStart !== null : b.page !== a.page || b.yStart !== a.yEnd;

const spansOf = (leaves: readonly Leaf[]): PageSpan[] =>
  runsOf(leaves, areApart).map((run) => {
    const [first, last] = [run[0], run.at(-1)] as [Leaf, Leaf];
    return {
      kind: 'pages',
      pageStart: first.page.number,
      pageEnd: last.page.number,
      yStart: first.yStart,
      yEnd: last.yEnd,
    };
  });

function explain({ leaf, starts, margin, evidence }: Joint, isOwn: boolean): string {
  const side = (forStart: boolean): string =>
    evidence
      .filter(({ weight }) => weight > 0 === forStart)
      .slice(0, 2)
      .map(({ says }) => says)
      .join(', and ');
  const isSure = margin >= SURE_MARGIN;
  const start = `${isSure ? 'starts' : 'may start'} ${isOwn ? 'it' : 'the next'}`;
  const verb = starts ? start : `${isSure ? 'goes' : 'may go'} on with it`;
  const against = !isSure && side(!starts);
  return `Page ${leaf.page.number} ${verb}: ${side(starts) || 'nothing marks a start'}${against ? `; but ${against}` : ''}.`;
}

/** Where its own counters say that pages are missing. */
function missingPages(leaves: readonly Leaf[]): string[] {
  const counter = leaves.find((leaf) => leaf.counter?.total)?.counter;
  if (!counter?.total || counter.bare || counter.total <= leaves.length) return [];
  return [`Its counter says ${counter.total} pages, and it has ${leaves.length}.`];
}

/** What was not read may start another document, however sure the rest of the evidence is. */
function unreadPages(leaves: readonly Leaf[]): string[] {
  const numbers = new Set(leaves.flatMap(({ page }) => (showsUnread(page) ? [page.number] : [])));
  return [...numbers].slice(0, MOST_REASONS).map((number) => `Page ${number} could not be read.`);
}

const doubtfulSeparators = (leaves: readonly Leaf[]): string[] =>
  leaves
    .filter(({ claim }) => claim === 'separator')
    .slice(0, MOST_REASONS)
    .map(({ page }) => `Page ${page.number} may be a separator sheet, and is kept for what else it shows.`);

export function describeSection({ leaves, joints }: Group, kinds: readonly Kind[]): Section {
  const type = classify(leaves, kinds);
  const margin = joints.reduce((least, joint) => Math.min(least, joint.margin), Number.POSITIVE_INFINITY);
  const doubts =
    joints.length > 0 ? [...missingPages(leaves), ...unreadPages(leaves), ...doubtfulSeparators(leaves)] : [];
  const own = new Set(leaves);
  const telling = joints.filter((joint, i) => joint.margin < SURE_MARGIN || (i < 3 && own.has(joint.leaf)));
  const isUnread = joints.length > 0 && leaves.every(({ role }) => role !== 'text');
  return {
    label: type?.kind.label ?? OTHER,
    identifier: leaves.map(({ mentions }) => identifierOf(mentions, type?.kind)).find(Boolean) ?? null,
    spans: spansOf(leaves) as [PageSpan, ...PageSpan[]],
    confidence: Math.round(100 / (1 + Math.exp(doubts.length > 0 || isUnread ? 0 : -margin))) / 100,
    needsReview: margin < SURE_MARGIN || doubts.length > 0 || isUnread,
    reasons: [
      isUnread ? 'No text could be read on it.' : type && type.kind.label !== OTHER ? type.reason : 'It fits no type.',
      ...doubts,
      ...telling.slice(0, MOST_REASONS).map((joint) => explain(joint, own.has(joint.leaf))),
    ],
  };
}

import { bestOf } from '../../document/collections.ts';
import type { Kind } from './catalogue.ts';
import type { Leaf } from './leaf.ts';
import type { Phrase } from './strips.ts';
import type { Mention } from './titles.ts';

export interface Classification {
  readonly kind: Kind;
  readonly reason: string;
}

/** One usual phrase, or one passing mention, makes no type. */
const LEAST_SCORE = 1.8;
const MARK_WEIGHT = 0.6;
/** A configured cue was chosen to tell its type, and is enough alone. */
const CUE_WEIGHT = LEAST_SCORE;
const MOST_MARKS = 4;
/** Between types that score alike, the first in the catalogue wins. */
const TIE_BREAK = 0.001;
/** A document says what it is at its start. */
const LEAVES_READ = 3;
/** Headings under the title, and on later pages, are mostly those of its parts. */
const LATER = 0.5;

/** A heading this many times the size of a mention names the page, though it is of no known type. */
const HEADING_SCALE = 1.3;

function isUnderTitle({ phrase }: Mention, { title, strips }: Leaf): boolean {
  if (title) return phrase.box.top > title.phrase.box.bottom;
  // A section is routed by its label, so a schedule must not pass for the order whose number it quotes.
  const headsIt = ({ size, box }: Phrase): boolean =>
    size >= HEADING_SCALE * phrase.size && box.bottom < phrase.box.top;
  return strips.some(({ phrases }) => phrases.some(headsIt));
}

/** The type that a document's leaves fit best, if any. */
export function classify(leaves: readonly Leaf[], kinds: readonly Kind[]): Classification | undefined {
  const read = leaves.filter(({ role }) => role === 'text').slice(0, LEAVES_READ);
  const words = read.map((leaf) => leaf.words).join(' ');
  const mentions = read.flatMap((leaf, i) =>
    leaf.mentions.map((mention) => ({
      ...mention,
      weight: mention.weight * (i === 0 && !isUnderTitle(mention, leaf) ? 1 : LATER),
    })),
  );
  const scored = kinds.map((kind, rank) => {
    const own = mentions.filter((mention) => mention.kind === kind);
    const title = bestOf(own, ({ weight }) => weight);
    const marks = [...new Set(words.match(kind.marks))].slice(0, MOST_MARKS);
    const fromMarks =
      marks.length * MARK_WEIGHT + (kind.isConfigured && marks.length > 0 && !title ? CUE_WEIGHT - MARK_WEIGHT : 0);
    const reason =
      title && title.weight >= fromMarks
        ? `It is headed "${title.phrase.text}".`
        : `It has the wording of its type: ${marks.map((mark) => `"${mark}"`).join(', ')}.`;
    return { kind, reason, score: Math.max(0, title?.weight ?? 0) + fromMarks - rank * TIE_BREAK };
  });
  const best = bestOf(scored, ({ score }) => score);
  return best && best.score >= LEAST_SCORE - kinds.length * TIE_BREAK ? best : undefined;
}

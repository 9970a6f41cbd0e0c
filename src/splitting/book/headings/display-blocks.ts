import { type Box, overlapX, union, widthOf } from '../../../document/box.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { opensWithMarkerWord } from '../../../document/language/marker.ts';
import type { Line } from '../../../document/page.ts';
import { isMarked, type Labelled, parseLabel } from '../label.ts';

export interface BodyStyle {
  readonly size: number;
  readonly bold: boolean;
}

/** Lines set in one display style and read as one phrase. */
export interface DisplayBlock extends Labelled {
  readonly lines: readonly Line[];
  readonly first: Line;
  readonly text: string;
  readonly box: Box;
  readonly standsOut: boolean;
}

const LARGER = 1.1;
const MAX_LINES = 4;
const MAX_LETTERS = 170;

/** From this size up, a title may be set over many short lines. */
const POSTER_SIZE = 2;

function standsOut(line: Line, body: BodyStyle): boolean {
  if (line.size >= body.size * LARGER) return true;
  if (line.size < body.size * 0.85) return false;
  return (line.bold && !body.bold) || (/\p{Lu}{4}/u.test(line.text) && !/\p{Ll}/u.test(line.text));
}

const sameStyle = (a: Line, b: Line): boolean =>
  a.bold === b.bold && Math.abs(a.size - b.size) <= (a.font === '' ? 0.2 : 0.06) * a.size;

function isWrapOf(block: DisplayBlock, line: Line, own: Labelled): boolean {
  const gap = line.box.top - block.box.bottom;
  const opensAnother = isMarked(own.label)
    ? own.label?.number !== null
    : own.label?.kind === 'dotted' || (/^\S{1,4}\s?[.)/-]\s/.test(line.text) && own.label !== null);
  const near = gap > -line.size / 2 && gap < 0.8 * line.size && overlapX(block.box, line.box) > 0;
  // A line that broke early, before a longer one, ended a phrase.
  const brokeEarly = widthOf(block.box) < 0.4 * widthOf(line.box) && !/[:,–-]$/.test(block.text);
  return near && !brokeEarly && block.title !== '' && !opensAnother;
}

function extended(block: DisplayBlock, line: Line, lexicon: Lexicon): DisplayBlock {
  const hyphenated = /\p{Ll}-$/u.test(block.text) && /^\p{Ll}/u.test(line.text);
  const text = hyphenated ? block.text.slice(0, -1) + line.text : `${block.text} ${line.text}`;
  return {
    ...block,
    ...parseLabel(text, lexicon),
    text,
    lines: [...block.lines, line],
    box: union(block.box, line.box),
  };
}

/** The phrases of a page that are set off from its body text or open with a marker, from the top down. */
export function displayBlocks(lines: readonly Line[], body: BodyStyle, lexicon: Lexicon): DisplayBlock[] {
  const blocks: DisplayBlock[] = [];
  for (const line of lines) {
    const stands = standsOut(line, body);
    if (!/[\p{L}\p{N}]/u.test(line.text) || !(stands || opensWithMarkerWord(line.text, lexicon))) continue;
    const own = parseLabel(line.text, lexicon);
    if (!stands && !isMarked(own.label)) continue;
    const continues = (block: DisplayBlock): boolean =>
      stands && block.standsOut && sameStyle(block.first, line) && isWrapOf(block, line, own);
    const recent = blocks.slice(-3).findLast(continues);
    if (recent) blocks[blocks.lastIndexOf(recent)] = extended(recent, line, lexicon);
    else blocks.push({ ...own, lines: [line], first: line, text: line.text, box: line.box, standsOut: stands });
  }
  return blocks.flatMap((block) => {
    const isPhrase = block.lines.length <= MAX_LINES || block.first.size >= POSTER_SIZE * body.size;
    if (isPhrase && block.text.length <= MAX_LETTERS) return [block];
    // A marker line over a paragraph in the same style is still a heading.
    const { first } = block;
    const alone = { ...block, ...parseLabel(first.text, lexicon), lines: [first], text: first.text, box: first.box };
    return isMarked(block.label) ? [alone] : [];
  });
}

import { type Box, overlapX, union, widthOf } from '../../../document/box.ts';
import { runsOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { opensWithMarkerWord } from '../../../document/language/marker.ts';
import { isMeasured, type Line } from '../../../document/page.ts';
import { inReadingOrder, rowsAmong } from '../../../document/rows.ts';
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

/** In multiples of the body text's size: what stands out by size alone, what by nothing, and what is a display. */
const LARGER = 1.1;
const SMALL_PRINT = 0.85;
const DISPLAY_SIZE = 1.25;
const MAX_LINES = 4;
/** In ems. */
const MAX_WORD_GAP = 4;
const MAX_LETTERS = 170;

/** From this size up, a title may be set over many short lines. */
const POSTER_SIZE = 2;
/** This share of a real heading's letters are in words of three or more. */
const MIN_SHARE_IN_WORDS = 0.6;
/** The share by which the sizes of one style may differ. */
const SIZE_TOLERANCE = { stated: 0.06, measured: 0.2 };
/** In ems: the gap between the lines of a title. */
const MAX_LINE_GAP = 0.8;
/** The least width of a title's first line: as a share of the text's or, in a display, of its next line's. */
const WRAP_WIDTH = { ofText: 0.55, ofNext: 0.4 };
/** A title's next line may come after so many phrases that stand beside it. */
const LOOK_BACK = 3;

function standsOut(line: Line, body: BodyStyle): boolean {
  if (line.size >= body.size * LARGER) return true;
  if (line.size < body.size * SMALL_PRINT) return false;
  return (line.bold && !body.bold) || (!/\p{Ll}/u.test(line.text) && /\p{Lu}{4}/u.test(line.text));
}

/** OCR makes a letter or two out of a picture or an ornament, and sets them very large. */
function isInkNoise(line: Line, { label, title }: Labelled): boolean {
  if (!isMeasured(line) || isMarked(label) || (label?.kind === 'bare' && title === '')) return false;
  const inWords = (title.match(/[\p{L}\p{M}’']{3,}/gu) ?? []).join('').length;
  return inWords < Math.max(3, MIN_SHARE_IN_WORDS * line.text.replace(/[\s\p{N}.:]/gu, '').length);
}

const sameStyle = (a: Line, b: Line): boolean =>
  a.bold === b.bold &&
  Math.abs(a.size - b.size) <= (isMeasured(a) ? SIZE_TOLERANCE.measured : SIZE_TOLERANCE.stated) * a.size;

function opensAnother({ label }: Labelled, text: string): boolean {
  if (label === null || label.number === null) return false;
  return isMarked(label) || label.kind === 'dotted' || /^\S{1,4}\s?[.)/-]\s/.test(text);
}

function isWrapOf(block: DisplayBlock, line: Line, body: BodyStyle, textWidth: number): boolean {
  const gap = line.box.top - block.box.bottom;
  if (
    block.title === '' ||
    gap < -line.size / 2 ||
    gap > MAX_LINE_GAP * line.size ||
    overlapX(block.box, line.box) <= 0
  )
    return false;
  if (/[:,–-]$/.test(block.text) || /^\p{Ll}/u.test(line.text)) return true;
  // A large title is broken for looks; a modest one only where its line is full.
  const isFull = widthOf(block.box) > WRAP_WIDTH.ofText * textWidth;
  return (
    isFull || (line.size >= DISPLAY_SIZE * body.size && widthOf(block.box) >= WRAP_WIDTH.ofNext * widthOf(line.box))
  );
}

/** Justification or a tab can part the words of one heading as widely as the cells of a table. */
function joinRows(lines: readonly Line[], lexicon: Lexicon): Line[] {
  const parts = (a: Line, b: Line): boolean =>
    !sameStyle(a, b) ||
    -overlapX(a.box, b.box) > MAX_WORD_GAP * a.size ||
    opensAnother(parseLabel(b.text, lexicon), b.text);
  return rowsAmong(lines).flatMap(({ lines: row }) => {
    const direction = row.some((line) => line.direction === 'rtl') ? 'rtl' : 'ltr';
    return runsOf(inReadingOrder(row, direction), parts).flatMap((phrase) => {
      if (phrase.length === 1) return phrase;
      const joined = {
        text: phrase.map(({ text }) => text).join(' '),
        box: phrase.map(({ box }) => box).reduce(union),
        garbled: phrase.some(({ garbled }) => garbled),
      };
      return phrase.slice(0, 1).map((first) => ({ ...first, ...joined }));
    });
  });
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
  const textWidth = Math.max(...lines.map(({ box }) => widthOf(box)));
  const eligible = lines.filter(
    (line) => (standsOut(line, body) || opensWithMarkerWord(line.text, lexicon)) && /[\p{L}\p{N}]/u.test(line.text),
  );
  for (const line of joinRows(eligible, lexicon)) {
    const stands = standsOut(line, body);
    const own = parseLabel(line.text, lexicon);
    if (stands ? isInkNoise(line, own) : !isMarked(own.label)) continue;
    const continues = (block: DisplayBlock): boolean =>
      stands &&
      block.standsOut &&
      sameStyle(block.first, line) &&
      !opensAnother(own, line.text) &&
      isWrapOf(block, line, body, textWidth);
    const recent = blocks.slice(-LOOK_BACK).findLast(continues);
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

import { type Box, overlapX, overlapY, union, widthOf } from '../../../document/box.ts';
import { bestOf, shareOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { type Direction, type Line, linesOf } from '../../../document/page.ts';
import type { Book, BookPage } from '../book.ts';
import { isMarked, type Label, parseLabel } from '../label.ts';
import { type BodyStyle, type DisplayBlock, displayBlocks } from './display-blocks.ts';
import { type Heading, inPageOrder } from './heading.ts';

/** Amounts of text are in ems of line width, which a skimmed scan has too. A full line holds about 35. */
const MAX_TEXT_ABOVE_OPENING = 32;
const MAX_TEXT_ON_TITLE_PAGE = 60;

/** A title stands within this many ems of body text from its label. */
const TITLE_REACH = 9;

const amountOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, line) => sum + widthOf(line.box) / Math.max(1, line.size), 0);
const gapBetween = (a: Box, b: Box): number => Math.hypot(Math.max(0, -overlapX(a, b)), Math.max(0, -overlapY(a, b)));

/** A label with the blocks that it is made of. */
interface Lead {
  readonly label: Label | null;
  readonly text: string;
  readonly box: Box;
  readonly blocks: readonly DisplayBlock[];
}

/** "CHAPTER" often has its number set apart, larger, beside or below it. */
function leadOf(block: DisplayBlock, blocks: readonly DisplayBlock[], lexicon: Lexicon): Lead {
  const alone = { label: block.label, text: block.text, box: block.box, blocks: [block] };
  if (block.label?.number !== null || block.title !== '') return alone;
  const joined = blocks.flatMap((other) => {
    if (gapBetween(block.box, other.box) > 3 * Math.max(block.first.size, other.first.size)) return [];
    const text = `${block.text} ${other.text}`;
    const { label, title } = parseLabel(text, lexicon);
    const isNumber = other !== block && title === '' && label?.number != null;
    return isNumber ? [{ label, text, box: union(block.box, other.box), blocks: [block, other] }] : [];
  });
  return bestOf(joined, ({ box }) => -widthOf(box) - box.bottom + box.top) ?? alone;
}

/** The title of a label that has none on its line: the largest phrase beside it, or below with no text between. */
function titleFor(
  lead: Lead,
  blocks: readonly DisplayBlock[],
  plain: readonly Line[],
  body: BodyStyle,
): DisplayBlock | undefined {
  const size = lead.blocks[0]?.first.size ?? body.size;
  const isBeside = (block: DisplayBlock): boolean =>
    overlapY(block.box, lead.box) > (overlapX(block.box, lead.box) > 0 ? -0.3 : -1) * size;
  const isBelow = (block: DisplayBlock): boolean =>
    block.box.top > lead.box.top &&
    block.box.top - lead.box.bottom < TITLE_REACH * body.size &&
    !plain.some((line) => line.box.top > lead.box.bottom && line.box.bottom < block.box.top && line.text.length > 20);
  // A number alone is a label only where it is set as large as a title, or right beside one.
  const mayStandAbove = isMarked(lead.label) || size >= 1.4 * body.size;
  const announced = blocks.find(
    (block) =>
      isMarked(lead.label) &&
      block.label?.number === null &&
      block.title !== '' &&
      block.label.kind !== 'appendix' &&
      block.box.top > lead.box.top &&
      block.box.top - lead.box.top < 2 * TITLE_REACH * body.size &&
      block.first.size >= 0.9 * size,
  );
  const near = blocks.filter(
    (block) =>
      !lead.blocks.includes(block) &&
      block.standsOut &&
      /\p{L}/u.test(block.title) &&
      block.label?.kind !== 'dotted' &&
      (!isMarked(block.label) || block.label?.number === null) &&
      (mayStandAbove
        ? isBeside(block) || isBelow(block)
        : isBeside(block) && gapBetween(block.box, lead.box) < 4 * size),
  );
  return (
    announced ??
    bestOf(
      near,
      (block) =>
        block.first.size / body.size +
        (isBeside(block) ? 0.3 : 0) -
        (block.label?.kind === 'bare' ? 0.6 : 0) -
        Math.max(0, block.box.top - lead.box.bottom) / (TITLE_REACH * body.size) / 2,
    )
  );
}

function followsColumn(box: Box, direction: Direction, text: readonly Line[], pageWidth: number): boolean {
  const middle = pageWidth / 2;
  const isInFirst = ({ left, right }: Box): boolean => (direction === 'rtl' ? left >= middle : right <= middle);
  const isInSecond = ({ left, right }: Box): boolean => (direction === 'rtl' ? right <= middle : left >= middle);
  if (!isInSecond(box) || !text.every((line) => isInFirst(line.box) || isInSecond(line.box))) return false;
  return amountOf(text.filter((line) => isInFirst(line.box))) > 2 * MAX_TEXT_ON_TITLE_PAGE;
}

function headingsOn({ page, lines }: BookPage, body: BodyStyle, lexicon: Lexicon): Heading[] {
  const blocks = displayBlocks(lines, body, lexicon);
  if (blocks.length === 0) return [];
  const displayed = new Set(
    lines.filter((line) =>
      blocks.some(
        (block) =>
          block.standsOut && overlapX(block.box, line.box) > 0 && overlapY(block.box, line.box) > line.size / 2,
      ),
    ),
  );
  const plain = lines.filter((line) => !displayed.has(line));
  const fillsPage = amountOf(lines) < MAX_TEXT_ON_TITLE_PAGE;
  const taken = new Set<DisplayBlock>();

  const headingOf = (block: DisplayBlock): Heading => {
    const lead = leadOf(block, blocks, lexicon);
    const titled = lead.label && block.title === '' ? titleFor(lead, blocks, plain, body) : undefined;
    const parts = titled ? [...lead.blocks, titled] : lead.blocks;
    for (const part of parts) if (part !== block) taken.add(part);
    const box = parts.map((part) => part.box).reduce(union);
    const { first } = titled ?? block;
    const above = lines.filter((line) => line.box.bottom <= box.top + 1);
    const sequel = plain.find((line) => line.box.top >= box.bottom - 1);
    return {
      page: page.number,
      top: box.top,
      label: lead.label,
      // In "Topic: Nouns" the first word only announces the title.
      title: !titled ? block.title : isMarked(titled.label) ? titled.title : titled.text,
      titleApart: titled !== undefined,
      text: titled ? `${lead.text} ${titled.text}` : lead.text,
      sequel: sequel?.text ?? '',
      size: first.size / body.size,
      labelSize: block.first.size / body.size,
      measured: first.font === '',
      bold: first.bold,
      colour: first.colour,
      standsOut: block.standsOut || titled !== undefined,
      // Display lines above, such as a unit's title, weigh less than the end of a paragraph.
      opensPage:
        amountOf(above) + 2 * amountOf(above.filter((line) => !displayed.has(line))) <= 3 * MAX_TEXT_ABOVE_OPENING,
      followsColumn: followsColumn(box, first.direction, plain, page.width),
      fillsPage,
      garbled: parts.some((part) => part.lines.some((line) => line.garbled)),
    };
  };

  // Marker words claim their numbers before a number can pass for a label of its own.
  const inTurn = blocks.toSorted((a, b) => turnOf(a) - turnOf(b));
  return inTurn
    .flatMap((block) => (taken.has(block) ? [] : [headingOf(block)]))
    .filter((heading) => /\p{L}/u.test(heading.text) || heading.size >= 2);
}

function turnOf({ label, title }: DisplayBlock): number {
  if (!label || title !== '') return 2;
  return isMarked(label) ? 0 : 1;
}

/** No page has more headings than this; a word list set in bold would cost its square. */
const MAX_LINES_SEARCHED = 400;

/** Every heading-like phrase of the book, in page order. */
export function findHeadings({ pages, furniture, lexicon }: Book): Heading[] {
  const long = linesOf(pages).filter((line) => line.text.length > 30);
  const body = { size: furniture.bodySize, bold: shareOf(long, (line) => line.bold) > 0.6 };
  return pages
    .flatMap(({ page, lines }) => headingsOn({ page, lines: lines.slice(0, MAX_LINES_SEARCHED) }, body, lexicon))
    .sort(inPageOrder);
}

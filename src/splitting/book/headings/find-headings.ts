import { type Box, overlapX, overlapY, union, widthOf } from '../../../document/box.ts';
import { shareOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { type Direction, isMeasured, type Line, linesOf } from '../../../document/page.ts';
import type { Book, BookPage } from '../book.ts';
import { isMarked } from '../label.ts';
import { type BodyStyle, type DisplayBlock, displayBlocks } from './display-blocks.ts';
import { type Heading, inPageOrder } from './heading.ts';
import { leadOf, titleFor } from './lead.ts';

/** Amounts of text are in ems of line width, which a skimmed scan has too. A full line holds about 35. */
const MAX_TEXT_ABOVE_OPENING = 32;
const MAX_TEXT_ON_TITLE_PAGE = 60;

/** In multiples of the body text's size: a smaller number that stands alone is no heading. */
const MIN_WORDLESS_SIZE = 2;

/** Lines of more letters than this are text, and where most of them are bold, bold sets nothing apart. */
const LONG_LINE = 30;
const BOLD_BODY_SHARE = 0.6;

const amountOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, line) => sum + widthOf(line.box) / Math.max(1, line.size), 0);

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
    const sequel = (block.text.endsWith(':') ? lines : plain).find((line) => line.box.top >= box.bottom - 1);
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
      measured: isMeasured(first),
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
    .filter((heading) => /\p{L}/u.test(heading.text) || heading.size >= MIN_WORDLESS_SIZE);
}

/** Marker words alone come first, then numbers alone, then the rest. */
function turnOf({ label, title }: DisplayBlock): number {
  if (!label || title !== '') return 2;
  return isMarked(label) ? 0 : 1;
}

/** No page has more headings than this; a word list set in bold would cost its square. */
const MAX_LINES_SEARCHED = 400;

/** Every heading-like phrase of the book, in page order. */
export function findHeadings({ pages, furniture, lexicon }: Book): Heading[] {
  const long = linesOf(pages).filter((line) => line.text.length > LONG_LINE);
  const body = { size: furniture.bodySize, bold: shareOf(long, (line) => line.bold) > BOLD_BODY_SHARE };
  return pages
    .flatMap(({ page, lines }) => headingsOn({ page, lines: lines.slice(0, MAX_LINES_SEARCHED) }, body, lexicon))
    .sort(inPageOrder);
}

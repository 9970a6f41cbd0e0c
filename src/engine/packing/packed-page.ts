import type { Box } from '../../document/box.ts';
import { ocrRequestFor } from '../../document/ocr-need.ts';
import type { Line, Page, Word } from '../../document/page.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import { bundle, packJson, packText, partOf, partsOf, unpackJson, unpackText } from './bundle.ts';

/** A page as one byte string, which crosses threads and goes to storage at the cost of a copy. */
export type PackedPage = Uint8Array;

type LineStyle = Omit<Line, 'text' | 'words' | 'box' | 'size'>;

interface Head extends Omit<Page, 'lines' | 'rules' | 'images'> {
  readonly styles: readonly LineStyle[];
}

/** Lengths are kept as whole hundredths of a point. */
const UNITS_PER_POINT = 100;
const BOLD = 1;
const ITALIC = 2;
const MONOSPACE = 4;
const FLAG_BITS = 3;
const RECENT_STYLES = 16;

/** The lines, the rules and the images each open with their count. */
const LISTS = 3;
/** A line has its style, size, box and count of words; a word has its length with its flags, its ends and its size. */
const INTEGERS = { line: 7, word: 4, box: 4 };

export function packPage(page: Page): PackedPage {
  const { lines, rules, images, ...rest } = page;
  const wordCount = lines.reduce((count, line) => count + line.words.length, 0);
  const integers = new Int32Array(
    LISTS + INTEGERS.line * lines.length + INTEGERS.word * wordCount + INTEGERS.box * (rules.length + images.length),
  );
  const styles: LineStyle[] = [];
  let text = '';
  let index = 0;

  function integer(value: number): void {
    integers[index++] = value;
  }

  const points = (value: number): void => integer(Math.round(value * UNITS_PER_POINT));

  function box({ left, top, right, bottom }: Box): void {
    points(left);
    points(top);
    points(right);
    points(bottom);
  }

  function list<T>(items: readonly T[], item: (value: T) => void): void {
    integer(items.length);
    for (const value of items) item(value);
  }

  function word({ text: letters, left, right, size, bold, italic, monospace }: Word): void {
    integer((letters.length << FLAG_BITS) | (bold ? BOLD : 0) | (italic ? ITALIC : 0) | (monospace ? MONOSPACE : 0));
    points(left);
    points(right);
    points(size);
    text += `${letters} `;
  }

  function line(value: Line): void {
    integer(indexOfStyle(value, styles));
    points(value.size);
    box(value.box);
    list(value.words, word);
  }

  list(lines, line);
  list(rules, box);
  list(images, box);
  const head: Head = { ...rest, styles };
  return bundle([packJson(ocrRequestFor(page)), packJson(head), packText(text), new Uint8Array(integers.buffer)]);
}

/** Adds the line's style unless it is among the latest. */
function indexOfStyle({ direction, bold, font, colour, role, garbled }: Line, styles: LineStyle[]): number {
  for (let i = Math.max(0, styles.length - RECENT_STYLES); i < styles.length; i++) {
    const style = styles[i] as LineStyle;
    const looksSame = style.font === font && style.bold === bold && style.colour === colour;
    if (looksSame && style.direction === direction && style.role === role && style.garbled === garbled) return i;
  }
  return styles.push({ direction, bold, font, colour, role, garbled }) - 1;
}

/** Told without unpacking the page. */
export const ocrRequestOf = (packed: PackedPage): OcrRequest | null => unpackJson(partOf(packed, 0));

function unpackPage(packed: PackedPage): Page {
  const [, head, allText, numbers] = partsOf(packed) as [Uint8Array, Uint8Array, Uint8Array, Uint8Array];
  const { styles, ...rest } = unpackJson<Head>(head);
  const text = unpackText(allText);
  const integers = new Int32Array(new Uint8Array(numbers).buffer);
  let index = 0;
  let position = 0;
  const integer = (): number => integers[index++] ?? 0;
  const points = (): number => integer() / UNITS_PER_POINT;
  const box = (): Box => ({ left: points(), top: points(), right: points(), bottom: points() });

  function list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let count = integer(); count > 0; count--) items.push(item());
    return items;
  }

  function word(): Word {
    const flags = integer();
    const start = position;
    position += (flags >> FLAG_BITS) + 1;
    return {
      text: text.slice(start, position - 1),
      left: points(),
      right: points(),
      size: points(),
      bold: (flags & BOLD) > 0,
      italic: (flags & ITALIC) > 0,
      monospace: (flags & MONOSPACE) > 0,
    };
  }

  function line(): Line {
    const { direction, bold, font, colour, role, garbled } = styles[integer()] as LineStyle;
    const start = position;
    const size = points();
    const lineBox = box();
    const words = list(word);
    const lineText = words.length > 0 ? text.slice(start, position - 1) : '';
    return { text: lineText, words, box: lineBox, direction, size, bold, font, colour, role, garbled };
  }

  return { ...rest, lines: list(line), rules: list(box), images: list(box) };
}

export const unpackPages = (pages: Uint8Array): Page[] => partsOf(pages).map(unpackPage);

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

export function packPage(page: Page): PackedPage {
  const { lines, rules, images, ...rest } = page;
  const numbers: number[] = [];
  const texts: string[] = [];
  const styles = new Map<string, number>();
  const units = (points: number): number => Math.round(points * UNITS_PER_POINT);
  const putBox = (box: Box): number =>
    numbers.push(units(box.left), units(box.top), units(box.right), units(box.bottom));

  numbers.push(lines.length);
  for (const { words, box, size, direction, bold, font, colour, role, garbled } of lines) {
    const style = JSON.stringify({ direction, bold, font, colour, role, garbled } satisfies LineStyle);
    if (!styles.has(style)) styles.set(style, styles.size);
    numbers.push(styles.get(style) ?? 0, units(size));
    putBox(box);
    numbers.push(words.length);
    for (const word of words) {
      const flags = (word.bold ? BOLD : 0) | (word.italic ? ITALIC : 0) | (word.monospace ? MONOSPACE : 0);
      numbers.push((word.text.length << FLAG_BITS) | flags, units(word.left), units(word.right), units(word.size));
      texts.push(word.text);
    }
  }
  for (const boxes of [rules, images]) {
    numbers.push(boxes.length);
    boxes.forEach(putBox);
  }
  const head: Head = { ...rest, styles: Array.from(styles.keys(), (style) => JSON.parse(style)) };
  return bundle([
    packJson(ocrRequestFor(page)),
    packJson(head),
    packText(texts.join(' ')),
    new Uint8Array(Int32Array.from(numbers).buffer),
  ]);
}

/** Told without unpacking the page. */
export const ocrRequestOf = (packed: PackedPage): OcrRequest | null => unpackJson(partOf(packed, 0));

export function unpackPage(packed: PackedPage): Page {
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

export const packPages = (pages: readonly Page[]): Uint8Array => bundle(pages.map(packPage));
export const unpackPages = (pages: Uint8Array): Page[] => partsOf(pages).map(unpackPage);

import type { Box } from '../../document/box.ts';
import type { Line, Page, Word } from '../../document/page.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import { partOf, partsOf, unpackJson, unpackText } from './bundle.ts';

// Release 0.1.0 stored a page as a bundle: its OCR request, its head, its words' text, and a stream of integers.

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

export const releasedOcrRequest = (packed: Uint8Array): OcrRequest | null => unpackJson(partOf(packed, 0));

export function releasedPage(packed: Uint8Array): Page {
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

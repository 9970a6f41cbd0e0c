import { StandardFontEmbedder, StandardFonts } from '@cantoo/pdf-lib';
import type { Box } from '../../src/document/box.ts';
import type { Pixels } from '../../src/pdf/pixels.ts';
import type { TextSpec } from '../../test/builders/typesetter.ts';
import { LANDSCAPE } from './landscape.ts';

/** A5. */
export const PAGE = { width: 420, height: 595 };
export const LEFT = 48;
export const RIGHT = PAGE.width - LEFT;
const TOP = 66;
const BOTTOM = 530;
const BODY_SIZE = 11;
const LEADING = 16;
const ROW_HEIGHT = 22;
const HELVETICA = StandardFontEmbedder.for(StandardFonts.Helvetica);

export interface Sheet {
  texts: TextSpec[];
  rules: Box[];
  fills: { box: Box; colour: number }[];
  images: { box: Box; pixels: Pixels }[];
}

export const across = (top: number, bottom = top): Box => ({ left: LEFT, top, right: RIGHT, bottom });

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && HELVETICA.widthOfTextAtSize(longer, BODY_SIZE) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Sets text down the page, and goes on to a new one when it is full. */
export class Sheets {
  readonly all: Sheet[] = [];
  y = TOP;

  get current(): Sheet {
    return this.all[this.all.length - 1];
  }

  turn(): Sheet {
    this.all.push({ texts: [], rules: [], fills: [], images: [] });
    this.y = TOP;
    return this.current;
  }

  line(spec: TextSpec, advance = LEADING): void {
    this.#makeRoom(advance);
    this.y += advance;
    this.current.texts.push({ x: LEFT, y: this.y, size: BODY_SIZE, ...spec });
  }

  heading(text: string, colour: number): void {
    this.#makeRoom(5 * LEADING);
    this.line({ text, size: 13, bold: true, colour }, 1.6 * LEADING);
    this.y += 4;
  }

  paragraph(text: string): void {
    for (const line of wrap(text, RIGHT - LEFT)) this.line({ text: line });
    this.y += LEADING / 2;
  }

  table(rows: readonly (readonly string[])[]): void {
    this.#makeRoom((rows.length + 1) * ROW_HEIGHT);
    const top = this.y + 6;
    const bottom = top + rows.length * ROW_HEIGHT;
    const columns = rows[0].length;
    const edge = (column: number): number => LEFT + (column * (RIGHT - LEFT)) / columns;
    const { fills, rules, texts } = this.current;
    fills.push({ box: across(top, top + ROW_HEIGHT), colour: 0xe8eef3 });
    for (let i = 0; i <= rows.length; i++) rules.push(across(top + i * ROW_HEIGHT));
    for (let i = 0; i <= columns; i++) rules.push({ left: edge(i), right: edge(i), top, bottom });
    rows.forEach((cells, row) => {
      const y = top + row * ROW_HEIGHT + 15;
      texts.push(...cells.map((text, column) => ({ text, x: edge(column) + 7, y, size: 10, bold: row === 0 })));
    });
    this.y = bottom + LEADING / 2;
  }

  figure(pixels: Pixels, caption: string): void {
    this.#makeRoom(LANDSCAPE.height + 2 * LEADING);
    this.current.images.push({ box: across(this.y + 6, this.y + 6 + LANDSCAPE.height), pixels });
    this.y += 6 + LANDSCAPE.height;
    this.line({ text: caption, size: 9, italic: true });
  }

  #makeRoom(height: number): void {
    if (this.y + height > BOTTOM) this.turn();
  }
}

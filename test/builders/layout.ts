import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { findFurniture } from '../../src/pdf/furniture/find-furniture.ts';
import { type LayoutOptions, layOut } from '../../src/pdf/layout/lay-out.ts';
import { buildPdf, type PageSpec } from './pdf.ts';
import { pagesOf } from './read-pdf.ts';
import type { TextSpec } from './typesetter.ts';

const LEADING = 15;

/** Lines one under another, from the baseline `y`. */
export const stack = (y: number, lines: readonly string[], style: Partial<TextSpec> = {}): TextSpec[] =>
  lines.map((text, index) => ({ text, y: y + index * LEADING, ...style }));

/** Cells row by row, at the given left edges. */
export const grid = (y: number, step: number, xs: readonly number[], rows: readonly string[][]): TextSpec[] =>
  rows.flatMap((cells, row) => cells.map((text, column) => ({ text, x: xs[column], y: y + row * step })));

export const across = (y: number, left: number, right: number) => ({ left, right, top: y, bottom: y });
export const down = (x: number, top: number, bottom: number) => ({ left: x, right: x, top, bottom });

export async function blocksOf(specs: readonly PageSpec[], options: Partial<LayoutOptions> = {}) {
  const pages = await pagesOf(await buildPdf({ pages: specs }));
  return layOut(pages, { furniture: findFurniture(pages), ...options });
}

export const markdownOf = async (...specs: PageSpec[]) => renderMarkdown(await blocksOf(specs)).trimEnd();

/** One paragraph that fills a 12-point column 380 points wide. */
export const PROSE = [
  'The river rises in the highlands and runs north through a wide valley,',
  'where farmers have grown millet and rice for more than a thousand',
  'years without a break.',
];

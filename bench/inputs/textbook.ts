import { randomBytes } from 'node:crypto';
import type { Pixels } from '../../src/pdf/pixels.ts';
import { contents, type Language, numbered, titlePage } from '../../test/builders/book.ts';
import { buildPdf, type PageSpec } from '../../test/builders/pdf.ts';
import type { TextSpec } from '../../test/builders/typesetter.ts';
import { cached } from './cached.ts';
import { LAST_WORDS } from './sections.ts';
import { Writer } from './writer.ts';

export interface TextbookSpec {
  readonly pages: number;
  readonly language?: Language;
  readonly seed?: number;
  /** The bytes of a picture on every page, to make a book heavy. Otherwise some pages have a small one. */
  readonly pictureBytes?: number;
}

const LABELS: Record<Language, { chapter: string; contents: string }> = {
  en: { chapter: 'Chapter', contents: 'Contents' },
  fr: { chapter: 'Chapitre', contents: 'Table des matières' },
  ar: { chapter: 'الفصل', contents: 'الفهرس' },
};

const CHAPTER_PAGES = 10;
const CONTENTS_ROWS = 30;
const LEADING = 15;
const FOOT = 760;
const PICTURE = { left: 150, right: 445, top: 90, bottom: 290 };

/** Noise, which no compression shrinks. */
function pictureOf(bytes: number): Pixels {
  const side = Math.floor(Math.sqrt(bytes));
  return { width: side, height: side, channels: 1, data: randomBytes(side * side) };
}

/** Paragraphs from here to the foot of the page, some under a subheading. */
function textFrom(top: number, writer: Writer): TextSpec[] {
  const texts: TextSpec[] = [];
  for (let y = top; y < FOOT - 4 * LEADING; y += LEADING / 2) {
    if (writer.below(6) === 0) {
      texts.push({ text: writer.title(), y: y + LEADING, size: 13, bold: true });
      y += 2.5 * LEADING;
    }
    for (let left = 3 + writer.below(5); left >= 0 && y < FOOT; left--, y += LEADING)
      texts.push({ text: left > 0 ? writer.line(80) : `${writer.line(45)}.`, y, size: 11 });
  }
  return texts;
}

function pageOf(title: string, index: number, writer: Writer, pictureBytes?: number): PageSpec {
  if (index === 0) return { texts: [{ text: title, y: 140, size: 20, bold: true }, ...textFrom(200, writer)] };
  const runningHead = { text: title, y: 45, size: 9, italic: true };
  if (!pictureBytes && index % 4 > 0) return { texts: [runningHead, ...textFrom(90, writer)] };
  return {
    texts: [runningHead, ...textFrom(PICTURE.bottom + 2 * LEADING, writer)],
    images: [{ box: PICTURE, pixels: pictureOf(pictureBytes ?? 20_000) }],
  };
}

const contentsPagesOf = (pages: number): number => Math.ceil(pages / CHAPTER_PAGES / CONTENTS_ROWS);
const bodyPagesOf = (pages: number): number => Math.max(1, pages - 1 - contentsPagesOf(pages));

/** How many chapters a textbook of this many pages has. */
export const chaptersOf = (pages: number): number => Math.ceil(bodyPagesOf(pages) / CHAPTER_PAGES);

const withLastWords = ({ texts = [], ...page }: PageSpec): PageSpec => ({
  ...page,
  texts: [...texts.slice(0, -1), { text: LAST_WORDS, y: FOOT, size: 11 }],
});

/** Full pages with running heads, page numbers and pictures. It has printed contents, and no bookmarks to lean on. */
function textbookPages({ pages, language = 'en', seed = 0, pictureBytes }: TextbookSpec): PageSpec[] {
  const writer = new Writer(seed, language);
  const labels = LABELS[language];
  const rows = Array.from({ length: chaptersOf(pages) }, (_, i): [string, number] => [
    `${labels.chapter} ${i + 1}: ${writer.title()}`,
    1 + CHAPTER_PAGES * i,
  ]);
  const listed = Array.from({ length: contentsPagesOf(pages) }, (_, i) =>
    contents(i ? null : labels.contents, rows.slice(CONTENTS_ROWS * i, CONTENTS_ROWS * (i + 1)), language === 'ar'),
  );
  const body = Array.from({ length: bodyPagesOf(pages) }, (_, i) =>
    pageOf(rows[Math.floor(i / CHAPTER_PAGES)][0], i % CHAPTER_PAGES, writer, pictureBytes),
  );
  const ended = body.with(-1, withLastWords(body[body.length - 1]));
  return [titlePage(writer.title()), ...listed, ...numbered(ended)];
}

export function textbook(spec: TextbookSpec): Promise<string> {
  const { pages, language = 'en', seed = 0, pictureBytes = 0 } = spec;
  return cached(`textbook-${language}-${pages}-${seed}-${pictureBytes}.pdf`, () =>
    buildPdf({ pages: textbookPages(spec) }),
  );
}

const LANGUAGES: readonly Language[] = ['en', 'fr', 'ar'];

/** Different books, in each language by turns. A book's seed is its place. */
export const shelf = (count: number, pages: number): Promise<string[]> =>
  Promise.all(Array.from({ length: count }, (_, seed) => textbook({ pages, seed, language: LANGUAGES[seed % 3] })));

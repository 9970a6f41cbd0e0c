import { unzipSync } from 'fflate';
import { buildEpub } from '../../test/builders/epub.ts';
import { buildWorkbook } from '../../test/builders/every-format.ts';
import * as office from '../../test/builders/office.ts';
import { buildOpenDocument } from '../../test/builders/open-document.ts';
import { buildPpt, textShape } from '../../test/builders/powerpoint-97.ts';
import { buildDoc, STYLE, wordRow } from '../../test/builders/word-97.ts';
import { cached } from './cached.ts';
import { DOCX, each, HTML, MARKDOWN, ODF, RTF, tableIn, written } from './markup.ts';
import { allRows, type Section, sectionsOf } from './sections.ts';

const EPUB_CHAPTER_SECTIONS = 20;

const BUILDERS: Record<string, (sections: readonly Section[]) => Uint8Array> = {
  docx: (sections) => office.buildDocx(written(DOCX, sections)),
  odt: (sections) => buildOpenDocument('text', written(ODF, sections)),
  rtf: (sections) => Buffer.from(`{\\rtf1\\ansi{\\stylesheet{\\s1 heading 1;}}${written(RTF, sections)}}`),
  doc: (sections) =>
    buildDoc(
      sections.flatMap(({ title, paragraphs, rows }) => [
        { text: `${title}\r`, style: STYLE.heading },
        ...rows.flatMap((row) => wordRow(row.map(String), [0, 9, 18, 27, 36])),
        ...paragraphs.map((text) => ({ text: `${text}\r` })),
      ]),
    ),
  xlsx: (sections) => office.buildXlsx({ Flows: office.sheetData(allRows(sections)) }),
  ods: (sections) => buildOpenDocument('spreadsheet', tableIn(ODF, allRows(sections))),
  xlsm: (sections) => buildWorkbook('xlsm', allRows(sections)),
  xlsb: (sections) => buildWorkbook('xlsb', allRows(sections)),
  // The format has room for 65,536 rows, so its rows are long instead.
  xls: (sections) =>
    buildWorkbook(
      'biff8',
      sections.map(({ paragraphs, rows }) => [...rows.flat(), paragraphs[0].slice(0, 200)]),
    ),
  csv: (sections) => Buffer.from(each(allRows(sections), (row) => `${row}\n`)),
  pptx: (sections) =>
    office.buildPptx(
      sections.map(({ title, paragraphs }) => ({
        shapes:
          office.shape(office.line(title), 'type="title"') +
          office.shape(
            each(paragraphs, (text) => office.line(text)),
            'idx="1"',
          ),
      })),
    ),
  ppt: (sections) =>
    buildPpt(
      sections.map(({ title, paragraphs }) => ({
        shapes: [textShape('title', title), textShape('body', ...paragraphs)],
      })),
    ),
  epub: (sections) =>
    buildEpub(
      Array.from({ length: Math.ceil(sections.length / EPUB_CHAPTER_SECTIONS) }, (_, i) => ({
        href: `${i}.xhtml`,
        body: written(HTML, sections.slice(EPUB_CHAPTER_SECTIONS * i, EPUB_CHAPTER_SECTIONS * (i + 1))),
      })),
    ),
  html: (sections) => Buffer.from(`<!doctype html><html><body>${written(HTML, sections)}</body></html>`),
  md: (sections) => Buffer.from(written(MARKDOWN, sections)),
  txt: (sections) => Buffer.from(each(sections, ({ paragraphs }) => `${paragraphs.join('\n\n')}\n\n`)),
  log: (sections) => Buffer.from(each(allRows(sections), (row) => `${row.join(' ')}\n`)),
};

export const OFFICE_FORMATS = Object.keys(BUILDERS);

const SAMPLE_SECTIONS = 200;

function unzippedSize(bytes: Uint8Array): number {
  if (Buffer.from(bytes.subarray(0, 2)).toString() !== 'PK') return bytes.length;
  return Object.values(unzipSync(bytes)).reduce((size, { length }) => size + length, 0);
}

/** A document of about this size once unzipped: that, and not how well it compresses, is what a parser has to read. */
export function officeFile(format: string, size: number): Promise<string> {
  const build = (sections: number): Uint8Array => BUILDERS[format](sectionsOf(sections));
  return cached(`report-${size}.${format}`, () =>
    build(Math.ceil((SAMPLE_SECTIONS * size) / unzippedSize(build(SAMPLE_SECTIONS)))),
  );
}

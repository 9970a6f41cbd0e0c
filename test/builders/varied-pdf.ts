import type { PDFDocument } from '@cantoo/pdf-lib';
import { buildPdf } from './pdf.ts';

const box = (left: number, top: number, right: number, bottom: number) => ({ left, top, right, bottom });

/** Fonts that are not embedded outlines: one drawn by operators, one that the file lacks, and one with codes of four bytes. */
export function addOddFonts({ context }: PDFDocument, page: ReturnType<PDFDocument['getPage']>) {
  const stream = (text: string) => context.register(context.stream(text));
  const square = stream('800 0 0 0 700 700 d1 0 0 700 700 re f');
  const wide = { Type: 'Font', Subtype: 'Type0', BaseFont: 'Absent' };
  const DescendantFonts = [{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont: 'Absent', DW: 600 }];
  const fonts = {
    Drawn: {
      ...{ Type: 'Font', Subtype: 'Type3', FontBBox: [0, 0, 700, 700], FontMatrix: [0.001, 0, 0, 0.001, 0, 0] },
      ...{ FirstChar: 97, LastChar: 98, Widths: [800, 800], CharProcs: { a: square, b: square } },
      Encoding: { Differences: [97, 'a', 'b'] },
    },
    Absent: { Type: 'Font', Subtype: 'TrueType', BaseFont: 'Absent', Encoding: 'WinAnsiEncoding' },
    Long: {
      ...wide,
      DescendantFonts,
      Encoding: stream('2 begincodespacerange <00> <7F> <80000000> <FFFFFFFF> endcodespacerange'),
    },
  };
  for (const [name, font] of Object.entries(fonts))
    page.node.setFontDictionary(context.obj(name), context.register(context.obj(font)));
}

const lines = (title: string, ...body: string[]) => [
  { text: title, x: 20, y: 30, size: 18, bold: true, align: 'left' as const },
  ...body.map((text, i) => ({ text, x: 20, y: 55 + 14 * i, size: 10, align: 'left' as const })),
];

/** Three small pages that use most of what the reader, the splitters and the cutter look at. */
export const variedPdf = () =>
  buildPdf({
    title: 'Rivers',
    language: 'en',
    objectStreams: false,
    labels: [
      { page: 1, style: 'r' },
      { page: 2, start: 1 },
    ],
    bookmarks: [
      { title: 'Chapter 1 Rivers', target: { page: 2 }, children: [{ title: 'Deltas', target: { page: 2, y: 90 } }] },
      { title: 'Chapter 2 Lakes', target: { page: 3 } },
    ],
    pages: [
      {
        texts: lines('Contents', 'Chapter 1 Rivers ........ 1', 'Chapter 2 Lakes ........ 2'),
        links: [{ box: box(20, 45, 150, 58), target: { page: 2 } }],
      },
      {
        texts: lines('Chapter 1 Rivers', 'The river floods in the summer.', 'يفيض النهر في الصيف', 'Total: 12.50'),
        rules: [box(15, 72, 200, 72), box(15, 88, 200, 88), box(15, 72, 15, 88), box(200, 72, 200, 88)],
        images: [{ box: box(20, 100, 110, 180) }],
        links: [{ box: box(20, 45, 150, 58), target: { page: 3, y: 20 } }],
      },
      {
        texts: lines('Chapter 2 Lakes', 'A lake holds the water of the rivers that run into it.'),
        crop: box(5, 5, 295, 195),
        raw: 'BT /Drawn 10 Tf 20 110 Td (abba) Tj /Absent 10 Tf ( deep) Tj /Long 10 Tf <41FFFFFFFE> Tj ET /Part Do',
      },
    ].map((page) => ({ width: 300, height: 200, ...page })),
    amend(document) {
      const { context } = document;
      const page = document.getPage(2);
      addOddFonts(document, page);
      const form = { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 300, 200], Matrix: [1, 0, 0, 1, 0, 0] };
      const part = context.stream('BT /Absent 10 Tf 20 60 Td (It is still.) Tj ET 20 40 m 90 40 l S', form);
      page.node.setXObject(context.obj('Part'), context.register(part));
    },
  });

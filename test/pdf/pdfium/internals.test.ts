import { StandardFonts } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { advanceOf, charactersOf, forEachCode, inkOfCode, writesDown } from '../../../src/pdf/pdfium/internals.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';
import { addOddFonts } from '../../builders/varied-pdf.ts';

const SIZE = 20;
const round = (value) => Math.round(value * 100) / 100 + 0;

/** Each glyph of the first page, as we read it and as PDFium's own text page has it. */
const bothReadings = (bytes) =>
  withPdf(bytes, (file) =>
    file.withPage(1, (page) => {
      const { pdfium } = file;
      const { api, scratch } = pdfium;
      const ours = [];
      for (let index = 0; index < api.FPDFPage_CountObjects(page); index++) {
        const object = api.FPDFPage_GetObject(page, index);
        const font = api.FPDFTextObj_GetFont(object);
        api.FPDFPageObj_GetMatrix(object, scratch);
        const [x, y] = [pdfium.float(4), pdfium.float(5)];
        forEachCode(pdfium, object, (code, offset) => {
          const ink = inkOfCode(pdfium, font, code);
          const left = x + offset;
          const end = left + SIZE * Math.max(ink.right, advanceOf(pdfium, font, code));
          const box = [left + SIZE * ink.left, left + SIZE * ink.right, y + SIZE * ink.bottom, y + SIZE * ink.top];
          ours.push([charactersOf(pdfium, font, code) || String.fromCharCode(code), ...[left, end, ...box].map(round)]);
        });
      }

      const text = api.FPDFText_LoadPage(page);
      const theirs = [];
      for (let index = 0; index < api.FPDFText_CountChars(text); index++) {
        if (api.FPDFText_IsGenerated(text, index)) continue;
        api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
        const left = pdfium.double(0);
        api.FPDFText_GetLooseCharBox(text, index, scratch);
        const end = pdfium.float(2);
        api.FPDFText_GetCharBox(text, index, scratch, scratch + 8, scratch + 16, scratch + 24);
        const box = [0, 1, 2, 3].map((side) => pdfium.double(side));
        theirs.push([String.fromCodePoint(api.FPDFText_GetUnicode(text, index)), ...[left, end, ...box].map(round)]);
      }
      api.FPDFText_ClosePage(text);
      return { ours, theirs };
    }),
  );

describe('the pinned build of PDFium, read past its text page', () => {
  it('gives the characters, places and ink of an embedded font as the text page does', async () => {
    const { ours, theirs } = await bothReadings(
      await buildPdf({ pages: [{ texts: [{ text: 'Égypte-Ω', size: SIZE }] }] }),
    );
    expect(ours.map(([text]) => text).join('')).toBe('Égypte-Ω');
    expect(ours).toEqual(theirs);
  });

  it('does the same for kerned and letter-spaced text in a standard font', async () => {
    const bytes = await buildPdf({
      pages: [{ raw: `BT /Plain ${SIZE} Tf 2 Tc 50 700 Td [(A) 80 (Vg) -40 (y)] TJ ET` }],
      amend: (document) =>
        document
          .getPage(0)
          .node.setFontDictionary(
            document.context.obj('Plain'),
            document.embedStandardFont(StandardFonts.TimesRoman).ref,
          ),
    });
    const { ours, theirs } = await bothReadings(bytes);
    expect(ours.map(([text]) => text).join('')).toBe('AVgy');
    expect(ours).toEqual(theirs);
  });

  const inOddFont = (font, text) =>
    buildPdf({
      pages: [{ raw: `BT /${font} ${SIZE} Tf 50 700 Td ${text} Tj ET` }],
      amend: (document) => addOddFonts(document, document.getPage(0)),
    });

  it.each([
    ['a Type 3 font', 'Drawn'],
    ['a font that is not embedded', 'Absent'],
    ['a font that the page does not have', 'Unknown'],
  ])('does the same for %s', async (_, font) => {
    const { ours, theirs } = await bothReadings(await inOddFont(font, '(abba)'));
    expect(ours.map(([text]) => text).join('')).toBe('abba');
    expect(ours).toEqual(theirs);
  });

  it('reads on past a code of four bytes that no font has', async () => {
    const [page] = await pagesOf(await inOddFont('Long', '<41 FFFFFFFE 80000000 42>'));
    expect(page.lines.map(({ text }) => text).join('')).toMatch(/^A.*B$/);
  });

  it.each([
    ['Identity-H', false],
    ['Identity-V', true],
  ])('tells whether a font encoded as %s writes downwards', async (Encoding, expected) => {
    const bytes = await buildPdf({
      pages: [{ raw: 'BT /Wide 12 Tf 50 700 Td <00240025> Tj ET' }],
      amend(document) {
        const { context } = document;
        const DescendantFonts = [{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont: 'Wide' }];
        const font = context.obj({ Type: 'Font', Subtype: 'Type0', BaseFont: 'Wide', Encoding, DescendantFonts });
        document.getPage(0).node.setFontDictionary(context.obj('Wide'), context.register(font));
      },
    });
    const answer = await withPdf(bytes, (file) => {
      const { api } = file.pdfium;
      return file.withPage(1, (page) =>
        writesDown(file.pdfium, api.FPDFTextObj_GetFont(api.FPDFPage_GetObject(page, 0))),
      );
    });
    expect(answer).toBe(expected);
  });
});

import fontkit from '@cantoo/fontkit';
import { StandardFonts } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { loadPdfium } from '../../../src/pdf/pdfium/pdfium.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';
import { addOddFonts } from '../../builders/varied-pdf.ts';

const SIZE = 20;
const round = (value) => Math.round(value * 100) / 100 + 0;

/** Each glyph of the first page, as PDFium's own text page has it. */
async function textPageOf(bytes) {
  const pdfium = await loadPdfium();
  const { api, scratch } = pdfium;
  return pdfium.withBuffer(bytes.length, (pointer) => {
    pdfium.bytes.set(bytes, pointer);
    const document = api.FPDF_LoadMemDocument(pointer, bytes.length, 0);
    const page = api.FPDF_LoadPage(document, 0);
    const text = api.FPDFText_LoadPage(page);
    const glyphs = [];
    for (let index = 0; index < api.FPDFText_CountChars(text); index++) {
      if (api.FPDFText_IsGenerated(text, index)) continue;
      api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
      const left = pdfium.double(0);
      api.FPDFText_GetLooseCharBox(text, index, scratch);
      const end = pdfium.float(2);
      api.FPDFText_GetCharBox(text, index, scratch, scratch + 8, scratch + 16, scratch + 24);
      const box = [0, 1, 2, 3].map((side) => pdfium.double(side));
      glyphs.push([String.fromCodePoint(api.FPDFText_GetUnicode(text, index)), ...[left, end, ...box].map(round)]);
    }
    api.FPDFText_ClosePage(text);
    api.FPDF_ClosePage(page);
    api.FPDF_CloseDocument(document);
    return glyphs;
  });
}

const withDrawing = (bytes, use, number = 1) =>
  withPdf(bytes, (file) => file.withPage(number, (page) => use(page.drawing())));

const glyphsOf = ({ texts, codes, offsets, frame }) =>
  texts.flatMap(({ style: { font }, x, y: down, start, end }) =>
    Array.from(codes.subarray(start, end), (code, index) => {
      const ink = font.inkOf(code);
      const [left, y] = [x + offsets[start + index], frame.height - down];
      const right = left + SIZE * Math.max(ink.right, font.advanceOf(code));
      const box = [left + SIZE * ink.left, left + SIZE * ink.right, y + SIZE * ink.bottom, y + SIZE * ink.top];
      return [font.charactersOf(code) || String.fromCharCode(code), ...[left, right, ...box].map(round)];
    }),
  );

const bothReadings = async (bytes) => ({ ours: await withDrawing(bytes, glyphsOf), theirs: await textPageOf(bytes) });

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
    expect(await withDrawing(bytes, ({ texts }) => texts[0].style.font.writesDown)).toBe(expected);
  });

  it('gives the style that a text was set in', async () => {
    const bytes = await buildPdf({
      pages: [{ raw: '/Faint gs 1 0.2 0 rg BT /Absent 7 Tf 2 Tr 2 0.5 0.25 3 50 700 Tm (a) Tj ET' }],
      amend(document) {
        addOddFonts(document, document.getPage(0));
        document.getPage(0).node.setExtGState(document.context.obj('Faint'), document.context.obj({ ca: 0.5 }));
      },
    });
    expect(await withDrawing(bytes, ({ texts }) => texts[0])).toMatchObject({
      x: 50,
      y: 142,
      style: { fontSize: 7, mode: 2, colour: 0xff3300, opacity: 0.5, matrix: { a: 2, b: -0.5, c: 0.25, d: -3 } },
    });
  });

  it('names a font alike on each page and in each opening, and two fonts of one name apart', async () => {
    const page = { texts: ['Ωμέγα', { text: 'Ωμέγα', mapping: (letters) => letters }] };
    const bytes = await buildPdf({ pages: [page, page] });
    const idsOn = (number) => withDrawing(bytes, ({ texts }) => texts.map(({ style }) => style.font.id), number);
    expect(new Set(await idsOn(1)).size).toBe(2);
    expect(await idsOn(2)).toEqual(await idsOn(1));
  });

  it('gives the program, the index and the outline of a glyph that has no character', async () => {
    const bytes = await buildPdf({ pages: [{ texts: [{ text: 'Ωg', mapping: () => '' }] }] });
    await withDrawing(bytes, ({ texts: [{ style }], codes }) => {
      const { font } = style;
      const program = fontkit.create(Buffer.from(font.program()));
      for (const code of codes) {
        const heights = [];
        font.trace(code, (_step, _x, y) => heights.push(y));
        const { minY, maxY } = program.getGlyph(font.glyphIndexOf(code)).cbox;
        expect(Math.min(...heights)).toBeCloseTo(minY / program.unitsPerEm, 1);
        expect(Math.max(...heights)).toBeCloseTo(maxY / program.unitsPerEm, 1);
      }
    });
  });
});

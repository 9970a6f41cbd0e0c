import { PDFDocument } from '@cantoo/pdf-lib';
import { imageMeta } from 'image-meta';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { unpackPictures } from '../../src/parsers/containers/packed-pictures.ts';
import { encodePng } from '../../src/pdf/figures/png.ts';
import { buildDocx, paragraph } from '../builders/office.ts';
import { withPdf } from '../builders/read-pdf.ts';
import { parse } from '../support/parse.ts';

const SIDE = 32;
/** Light in its top right quarter alone. */
const pixels = {
  width: SIDE,
  height: SIDE,
  channels: 4 as const,
  data: Uint8Array.from({ length: 4 * SIDE * SIDE }, (_, i) =>
    i % 4 === 3 || ((i >> 2) % SIDE >= SIDE / 2 && i >> 2 < (SIDE * SIDE) / 2) ? 220 : 0,
  ),
};
const drawing = (crop: string) =>
  `<w:drawing><pic:pic><pic:blipFill><a:blip r:embed="a"/><a:srcRect ${crop}/></pic:blipFill></pic:pic></w:drawing>`;
const QUARTER = drawing('l="50000" b="50000"');
const VML_QUARTER = '<w:pict><v:shape><v:imagedata r:id="a" cropleft="32768f" cropbottom=".5"/></v:shape></w:pict>';

async function figuresOf(picture: Uint8Array, ...drawings: string[]) {
  const bytes = buildDocx(paragraph(`<w:r>${drawings.join('')}</w:r>`), {
    related: { a: ['image', 'media/a'] },
    entries: { 'word/media/a': picture },
  });
  return (await unpackPictures({ name: 'a.docx', bytes }, (await parse('docx', bytes)).blocks)).figures;
}

async function darkestIn(png: Uint8Array) {
  const document = await PDFDocument.create();
  document.addPage([SIDE, SIDE]).drawImage(await document.embedPng(new Uint8Array(png)), { width: SIDE, height: SIDE });
  return Math.min(...(await withPdf(await document.save(), (file) => file.render(1, { scale: 1 }))).data);
}

test.each([
  ['a PNG', encodePng(pixels), QUARTER],
  ['a JPEG', jpeg.encode(pixels, 95).data, QUARTER],
  ['a picture in the older markup', encodePng(pixels), VML_QUARTER],
])('only the part of %s that shows is handed out', async (_, picture, markup) => {
  const [{ bytes }] = await figuresOf(picture, markup);
  expect(imageMeta(bytes)).toMatchObject({ type: 'png', width: SIDE / 2, height: SIDE / 2 });
  expect(await darkestIn(bytes)).toBeGreaterThan(200);
});

test('a picture that is shown both whole and cropped is two figures', async () => {
  const figures = await figuresOf(encodePng(pixels), drawing('l="-2000"'), QUARTER);
  expect(figures.map(({ bytes }) => imageMeta(bytes).width)).toEqual([SIDE, SIDE / 2]);
});

test('a cropped picture that cannot be cut is not handed out', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"></svg>');
  expect(await figuresOf(svg, drawing(''), QUARTER)).toHaveLength(1);
});

import { deflateSync } from 'node:zlib';
import { PDFDocument } from '@cantoo/pdf-lib';
import { encode } from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../../src/document/markdown/render-markdown.ts';
import { extractFigures } from '../../../src/pdf/figures/extract-figures.ts';
import { findFurniture } from '../../../src/pdf/furniture/find-furniture.ts';
import { layOut } from '../../../src/pdf/layout/lay-out.ts';
import { PROSE, stack } from '../../builders/layout.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';

const BOX = { left: 150, top: 200, right: 350, bottom: 350 };
const flat = (...colour) => ({ width: 1, height: 1, channels: 4, data: Uint8Array.of(...colour, 255) });

async function figuresOf(spec) {
  const bytes = await buildPdf(spec);
  const pages = await pagesOf(bytes);
  const blocks = layOut(pages, { furniture: findFurniture(pages) });
  const found = await withPdf(bytes, (file) => extractFigures(file, pages, blocks));
  return { figures: found.figures, markdown: renderMarkdown(found.blocks) };
}

/** The colours in a PNG, as an independent decoder reads them. */
async function coloursOf(png) {
  const document = await PDFDocument.create();
  document.addPage([50, 50]).drawImage(await document.embedPng(png), { x: -2, y: -2, width: 54, height: 54 });
  const { data } = await withPdf(await document.save(), (file) => file.render(1, { scale: 1 }));
  return [...new Set(Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3).join()))];
}

/** Blue, and red in its last quarter. */
const PIXELS = Uint8Array.from(
  { length: 64 * 16 * 4 },
  (_, at) => ((at >> 2) % 64 < 48 ? [0, 0, 255, 255] : [255, 0, 0, 255])[at % 4],
);
const PHOTO = encode({ width: 64, height: 16, data: PIXELS }, 95).data;
const PLACE = '200 0 0 150 150 400 cm';

function photoFigures(raw, { bytes = PHOTO, Filter = 'DCTDecode' } = {}, page = {}) {
  const amend = (document) => {
    const { context } = document;
    const { node } = document.getPage(0);
    const stream = (data, entries) => context.register(context.stream(data, entries));
    const size = { Subtype: 'Image', Width: 64, Height: 16, BitsPerComponent: 8 };
    const photo = { ...size, ColorSpace: 'DeviceRGB', Filter };
    const alpha = Uint8Array.from({ length: 64 * 16 }, (_, at) => (at % 64 < 42 ? 255 : 0));
    const form = (content, right, entries) =>
      stream(content, { Subtype: 'Form', BBox: [0, 0, right, 842], ...entries });
    const objects = {
      Photo: stream(bytes, photo),
      Masked: stream(bytes, { ...photo, SMask: stream(alpha, { ...size, ColorSpace: 'DeviceGray' }) }),
      Cropped: form(`${PLACE} /Photo Do`, 280),
      Whole: form(`${PLACE} /Photo Do`, 595),
    };
    for (const [name, object] of Object.entries(objects)) node.setXObject(context.obj(name), object);
    const G = form('0 0 280 842 re f', 595, { Group: { S: 'Transparency' } });
    node.setExtGState(context.obj('Soft'), context.obj({ SMask: { S: 'Alpha', G } }));
  };
  return figuresOf({ pages: [{ texts: [{ text: PROSE[0], y: 700 }], raw: `q ${raw} Q`, ...page }], amend });
}

describe('extractFigures', () => {
  it('takes a drawing for a figure where it has a caption, and not where it stands bare', async () => {
    const raw = '1 0 0 rg 150 492 m 350 492 l 250 642 l f';
    const caption = { text: 'Figure 2: A dune', x: 250, y: 368, align: 'centre', size: 10 };
    const { figures, markdown } = await figuresOf({
      pages: [
        { texts: [...stack(100, PROSE), caption, { text: 'SPECIMEN', x: 120, y: 380, size: 60, angle: 45 }], raw },
        { texts: stack(100, PROSE), raw },
      ],
    });
    expect(markdown).toContain('![Figure 2: A dune](page-1-figure-1.png)\n\nFigure 2: A dune');
    expect(figures).toHaveLength(1);
    const colours = await coloursOf(figures[0].bytes);
    expect(colours).toContain('255,0,0');
    expect(colours).not.toContain('0,0,0');
  });

  it('takes a drawing with labels for a figure, but not a banner behind titles', async () => {
    const labels = [
      { text: 'A', x: 138, y: 352 },
      { text: 'B', x: 354, y: 352 },
      { text: 'C', x: 246, y: 196 },
    ];
    const titles = ['Unit 2', 'Lesson 1', 'Rivers'].map((text, i) => ({ text, x: 80 + 150 * i, y: 250 }));
    const { figures } = await figuresOf({
      pages: [
        { texts: [...stack(100, PROSE), ...labels], raw: '1 0 0 rg 150 492 m 350 492 l 250 642 l f' },
        { texts: [...stack(100, PROSE), ...titles], raw: '1 0 0 rg 60 550 m 530 550 l 500 630 l 60 630 l f' },
      ],
    });
    expect(figures).toMatchObject([{ name: 'page-1-figure-1.png', caption: null }]);
  });

  it('puts a figure before its caption, and draws it without the watermark over it', async () => {
    const texts = [
      ...stack(100, PROSE),
      { text: 'Figure 1: The delta', x: 250, y: 368, align: 'centre', size: 10 },
      { text: 'SPECIMEN', x: 120, y: 380, size: 60, angle: 45, watermark: true },
    ];
    const { figures, markdown } = await figuresOf({
      pages: [{ texts, images: [{ box: BOX, pixels: flat(200, 30, 60) }] }],
    });
    expect(markdown).toBe(`${PROSE.join(' ')}\n\n![Figure 1: The delta](page-1-figure-1.png)\n\nFigure 1: The delta\n`);
    expect(figures).toMatchObject([
      { name: 'page-1-figure-1.png', contentType: 'image/png', page: 1, caption: 'Figure 1: The delta' },
    ]);
    expect(await coloursOf(figures[0].bytes)).toEqual(['200,30,60']);
  });

  it('takes a JPEG’s own bytes, from inside another filter too', async () => {
    const { figures } = await photoFigures(`${PLACE} /Photo Do`, {
      bytes: deflateSync(PHOTO),
      Filter: ['FlateDecode', 'DCTDecode'],
    });
    expect(figures).toMatchObject([{ contentType: 'image/jpeg', name: 'page-1-figure-1.jpg' }]);
    expect(Buffer.from(figures[0].bytes)).toEqual(PHOTO);
  });

  it('leaves out a JPEG’s thumbnails, comments and all that follows its end', async () => {
    const segment = (marker, tag) => {
      const body = Buffer.concat([Buffer.from(tag), PHOTO]);
      return Buffer.concat([Buffer.of(0xff, marker, (body.length + 2) >> 8, body.length + 2), body]);
    };
    const extras = [
      segment(0xe1, 'Exif\0\0'),
      segment(0xe0, 'JFXX\0'),
      segment(0xed, 'Photoshop 3.0\0'),
      segment(0xfe, ''),
    ];
    const bytes = Buffer.concat([PHOTO.subarray(0, 2), ...extras, PHOTO.subarray(2), PHOTO]);
    const { figures } = await photoFigures(`${PLACE} /Photo Do`, { bytes });
    expect(Buffer.from(figures[0].bytes)).toEqual(PHOTO);
  });

  describe.each([
    ['a JPEG', {}],
    ['a Flate image', { bytes: deflateSync(PIXELS.filter((_, at) => at % 4 < 3)), Filter: 'FlateDecode' }],
  ])('%s whose red part is not shown', (_, encoding) => {
    it.each([
      ['a clip', `150 400 130 150 re W n ${PLACE} /Photo Do`],
      ['a clip that leaves a third', `150 400 70 150 re W n ${PLACE} /Photo Do`],
      ['a clip that is no rectangle', `150 400 m 280 400 l 280 549.9 l 350 550 l 150 550 l W n ${PLACE} /Photo Do`],
      ['the edge of the page', '200 0 0 150 465 400 cm /Photo Do'],
      ['the crop box', `${PLACE} /Photo Do`, { crop: { left: 0, top: 0, right: 280, bottom: 842 } }],
      ['a form’s bounding box', '/Cropped Do'],
      ['a soft mask on a form around it', '/Soft gs /Whole Do'],
      ['a soft mask of its own', `${PLACE} /Masked Do`],
      ['a shape painted over it', `q ${PLACE} /Photo Do Q 280 390 80 170 re f`],
    ])('comes without it, under %s', async (_, raw, page) => {
      const { figures } = await photoFigures(raw, encoding, page);
      expect(figures).toMatchObject([{ contentType: 'image/png' }]);
      const colours = (await coloursOf(figures[0].bytes)).map((colour) => colour.split(',').map(Number));
      expect(colours.some(([red, , blue]) => blue > red + 100)).toBe(true);
      expect(colours.some(([red, , blue]) => red > blue + 50)).toBe(false);
    });
  });

  it('does not take a cropped picture for the same one shown whole', async () => {
    const { figures } = await photoFigures(
      `q 1 0 0 1 0 170 cm ${PLACE} /Photo Do Q 150 400 130 150 re W n ${PLACE} /Photo Do`,
    );
    expect(figures.map(({ contentType }) => contentType)).toEqual(['image/jpeg', 'image/png']);
  });

  it('skips backgrounds, icons, shadows, ornaments and a logo that is on every page', async () => {
    const page = (number) => ({
      texts: stack(400 + 20 * number, PROSE),
      images: [
        { box: { left: 0, top: 0, right: 595, bottom: 842 }, pixels: flat(250, 250, number) },
        {
          box: { left: 60, top: 380 + 20 * number, right: 460, bottom: 460 + 20 * number },
          pixels: flat(240, 240, number),
        },
        { box: { left: 72, top: 600, right: 92, bottom: 620 }, pixels: flat(0, 200, number) },
        { box: { left: 0, top: 700, right: 120, bottom: 842 }, pixels: flat(200, 0, number) },
        { box: { left: 400, top: 200, right: 500, bottom: 300 }, pixels: flat(220, 220, 220 + number) },
        { box: BOX, pixels: flat(0, 0, 200) },
      ],
    });
    const { figures, markdown } = await figuresOf({ pages: [1, 2, 3].map(page) });
    expect(figures).toEqual([]);
    expect(markdown).not.toContain('![');
  });
});

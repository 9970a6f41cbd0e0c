import { PDFHexString, PDFName, PDFString, StandardFonts } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../../src/document/markdown/render-markdown.ts';
import { findFurniture } from '../../../src/pdf/furniture/find-furniture.ts';
import { layOut } from '../../../src/pdf/layout/lay-out.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, textsOf, withPdf } from '../../builders/read-pdf.ts';

const OPEN = { text: 'Name the longest river of Africa, and say where it ends.', x: 72, y: 100 };
const KEY = { text: 'Answer: the Nile', x: 72, y: 200 };
const AROUND = { left: 68, top: 186, right: 268, bottom: 206 };
/** The same place in PDF's own coordinates. */
const RECT = [68, 636, 268, 656];
const OVER = '68 636 200 20 re';
const show = (text, y = 642) => `BT /Plain 12 Tf 72 ${y} Td (${text}) Tj ET`;
const flat = (grey) => ({ width: 1, height: 1, channels: 1, data: Uint8Array.of(grey) });

/** A page with the font /Plain. `more` gives its annotations, resources and catalog entries. */
const build = (spec, more = () => ({})) =>
  buildPdf({
    pages: [spec],
    amend(document) {
      const { context, catalog } = document;
      const { node } = document.getPage(0);
      const Plain = document.embedStandardFont(StandardFonts.Helvetica).ref;
      node.setFontDictionary(context.obj('Plain'), Plain);
      const ref = (entries) => context.register(context.obj(entries));
      const stream = (content, entries) => context.register(context.stream(content, entries));
      const form = (content, entries) =>
        stream(content, { Subtype: 'Form', BBox: [0, 0, 595, 842], Resources: { Font: { Plain } }, ...entries });
      const { annotations = [], resources = {}, root = {} } = more({ ref, stream, form });
      for (const annotation of annotations) node.addAnnot(ref({ Type: 'Annot', Rect: RECT, ...annotation }));
      for (const [key, value] of Object.entries(resources)) node.Resources().set(PDFName.of(key), context.obj(value));
      for (const [key, value] of Object.entries(root)) catalog.set(PDFName.of(key), context.obj(value));
    },
  });
const read = async (spec, more) => (await pagesOf(await build(spec, more)))[0];
const markdownOf = (page) => renderMarkdown(layOut([page], { furniture: findFurniture([page]) }));

const blank = ({ stream }) => ({
  resources: {
    XObject: {
      Blank: stream('ÿ', { Subtype: 'Image', Width: 1, Height: 1, BitsPerComponent: 8, ColorSpace: 'DeviceGray' }),
    },
  },
});
const state = (entries) => () => ({ resources: { ExtGState: { State: entries } } });

describe('text that the page does not show', () => {
  it.each([
    ['under a black box', { raw: `${OVER} f` }],
    ['under a box that leaves a sliver of it', { raw: '1 g 68 636 200 14.1 re f' }],
    ['under a white box', { raw: `1 g ${OVER} f` }],
    ['under a thick stroke', { raw: '18 w 68 646 m 268 646 l S' }],
    ['under a shape with curves', { raw: '0.5 g 40 646 m 40 690 300 690 300 646 c 300 600 40 600 40 646 c f' }],
    ['under a picture', { raw: 'q 200 0 0 20 68 636 cm /Blank Do Q' }, blank],
    ['under a filled annotation', {}, () => ({ annotations: [{ Subtype: 'Square', IC: [0, 0, 0], C: [0, 0, 0] }] })],
    ['white on the paper', { texts: [OPEN, { ...KEY, colour: 0xffffff }] }],
    ['all but white on the paper', { texts: [OPEN, { ...KEY, colour: 0xfdfdfd }] }],
    ['white and sideways', { texts: [OPEN, { ...KEY, y: 400, angle: 90, colour: 0xffffff }] }],
    ['black on a black bar', { fills: [{ box: AROUND, colour: 0 }] }],
    ['black on a black picture', { images: [{ box: AROUND, pixels: flat(0) }] }],
    ['blue on blue', { fills: [{ box: AROUND, colour: 0x3366cc }], texts: [OPEN, { ...KEY, colour: 0x3366cc }] }],
    ['white inside a dark frame', { texts: [OPEN], raw: `40 600 300 90 re 50 610 280 70 re f* 1 g ${show(KEY.text)}` }],
    [
      'white on the white of a background picture',
      {
        images: [{ box: { left: 0, top: 0, right: 595, bottom: 842 }, pixels: flat(255) }],
        texts: [OPEN, { ...KEY, colour: 0xffffff }],
      },
    ],
  ])('is not read: %s', async (_, spec, more) => {
    const page = await read({ texts: [OPEN, KEY], ...spec }, more);
    expect(textsOf(page)).toEqual([OPEN.text]);
    expect(page.glyphs().glyphs.count).toBeLessThan(OPEN.text.length + 3);
  });

  it('is not read where it is invisible and nothing else shows it, however much of the page it is', async () => {
    expect(textsOf(await read({ texts: [KEY, { ...OPEN, invisible: true }] }))).toEqual([KEY.text]);
  });

  it('is taken out of its line, and gives way to what is written on the patch', async () => {
    expect(textsOf(await read({ texts: [KEY], raw: '117 636 80 20 re f' }))).toEqual(['Answer:']);
    const patched = await read({ texts: [KEY], raw: `1 g ${OVER} f 0 g ${show('Ask your teacher')}` });
    expect(textsOf(patched)).toEqual(['Ask your teacher']);
  });
});

describe('text that the page shows', () => {
  it.each([
    ['white on a dark band', { fills: [{ box: AROUND, colour: 0x203040 }], texts: [{ ...KEY, colour: 0xffffff }] }],
    ['white on a dark picture', { images: [{ box: AROUND, pixels: flat(40) }], texts: [{ ...KEY, colour: 0xffffff }] }],
    ['pale grey', { texts: [{ ...KEY, colour: 0xe0e0e0 }] }],
    ['white with a black outline', { texts: [], raw: `1 g 2 Tr 0.3 w ${show(KEY.text)}` }],
    ['under a highlighter', { raw: `/State gs 1 1 0 rg ${OVER} f` }, state({ BM: 'Multiply' })],
    ['under a tint', { raw: `/State gs ${OVER} f` }, state({ ca: 0.5 })],
    ['inside a frame that is drawn after it', { raw: '40 600 300 90 re 50 610 280 70 re f*' }],
    ['under a box that is clipped away', { raw: `0 0 m 595 0 l 595 842 l W n ${OVER} f` }],
    ['as a stencil for a fill', { texts: [], raw: `7 Tr ${show(KEY.text)} 1 0 0 rg ${OVER} f` }],
    ['under an annotation that is hidden', {}, () => ({ annotations: [{ Subtype: 'Square', IC: [0, 0, 0], F: 2 }] })],
  ])('is read: %s', async (_, spec, more) => {
    expect(textsOf(await read({ texts: [KEY], ...spec }, more))).toEqual([KEY.text]);
  });
});

describe('a scan’s own text layer', () => {
  async function scanned(region, raw, texts = []) {
    const { data, width, height } = await withPdf(await buildPdf({ pages: [{ texts: [OPEN, KEY] }] }), (file) =>
      file.render(1, { scale: 1.5, grey: true, region }),
    );
    const entries = { Subtype: 'Image', Width: width, Height: height, BitsPerComponent: 8, ColorSpace: 'DeviceGray' };
    const place = `${region.right} 0 0 ${region.bottom} 0 ${842 - region.bottom} cm`;
    const spec = { texts, raw: raw.replace('SCAN', `q ${place} /Scan Do Q`) };
    return textsOf(await read(spec, ({ stream }) => ({ resources: { XObject: { Scan: stream(data, entries) } } })));
  }
  const layer = `${show(OPEN.text, 742)} ${show(KEY.text)}`;

  describe.each([
    ['fills the page', { left: 0, top: 0, right: 595, bottom: 842 }],
    ['is a clipping', { left: 0, top: 0, right: 400, bottom: 220 }],
  ])('where the picture %s', (_, region) => {
    it.each([
      ['under', `${layer} SCAN`],
      ['over', `SCAN 3 Tr ${layer}`],
    ])('is read %s it, but for what is blacked out', async (_, raw) => {
      expect(await scanned(region, raw)).toEqual([OPEN.text, KEY.text]);
      expect(await scanned(region, `${raw} ${OVER} f`)).toEqual([OPEN.text]);
    });
  });
});

describe('layers', () => {
  const layered = (raw, condition, configuration = ({ off }) => ({ OFF: [off] })) =>
    read({ texts: [OPEN], raw }, ({ ref, form }) => {
      const layer = (entries) => ref({ Type: 'OCG', Name: PDFString.of('Answers'), ...entries });
      const layers = { on: layer(), off: layer(), printed: layer({ Usage: { View: { ViewState: 'OFF' } } }) };
      const OC = condition(layers, ref);
      return {
        resources: { Properties: { Layer: OC }, XObject: { Part: form(show(KEY.text), { OC }) } },
        root: { OCProperties: { OCGs: Object.values(layers), D: configuration(layers) } },
      };
    });
  const marked = `/OC /Layer BDC ${show(KEY.text)} 72 500 m 300 500 l S EMC`;

  describe.each([
    ['marked content', marked],
    ['a form', '/Part Do'],
  ])('around %s', (_, raw) => {
    it.each([
      ['is on', true, ({ on }) => on],
      ['is off', false, ({ off }) => off],
      ['is for printing only', false, ({ printed }) => printed],
      ['needs any of two', true, ({ on, off }, ref) => ref({ Type: 'OCMD', OCGs: [on, off] })],
      ['needs both of two', false, ({ on, off }, ref) => ref({ Type: 'OCMD', OCGs: [on, off], P: 'AllOn' })],
      ['needs one on and one off', true, ({ on, off }, ref) => ref({ Type: 'OCMD', VE: ['And', on, ['Not', off]] })],
    ])('a layer that %s', async (_, isShown, condition) => {
      expect(textsOf(await layered(raw, condition)).includes(KEY.text)).toBe(isShown);
    });
  });

  it('are off where the file says that all are, and take their rules with them', async () => {
    const page = await layered(
      marked,
      ({ on }) => on,
      () => ({ BaseState: 'OFF' }),
    );
    expect([textsOf(page), page.rules]).toEqual([[OPEN.text], []]);
  });
});

describe('fields and typed notes', () => {
  const V = PDFHexString.fromText;
  const drawn = (form, text, entries) => ({
    N: form(`BT /Plain 12 Tf 4 6 Td (${text}) Tj ET`, { BBox: [0, 0, 200, 20], ...entries }),
  });
  const field = (entries) => ({ Subtype: 'Widget', FT: 'Tx', T: V('river'), ...entries });
  const textsWith = async (annotation, root) =>
    textsOf(await read({}, (make) => ({ annotations: [annotation(make)], root })));

  it.each([
    ['a field as it is drawn', ({ form }) => field({ V: V('1234.5'), AP: drawn(form, '1,234.50') }), ['1,234.50']],
    ['a field that has no appearance', () => field({ V: V('نهر النيل') }), ['نهر النيل']],
    [
      'a value that a field’s parent holds',
      ({ ref }) => ({ Subtype: 'Widget', Parent: ref({ FT: 'Tx', V: V('Nile') }) }),
      ['Nile'],
    ],
    [
      'a field of several lines',
      () => field({ V: V('Blue Nile\rWhite Nile'), Ff: 1 << 12 }),
      ['Blue Nile', 'White Nile'],
    ],
    ['a comb as one word', ({ form }) => field({ V: V('2024'), Ff: 1 << 24, AP: drawn(form, '2 0 2 4') }), ['2024']],
    [
      'the label of a choice',
      () =>
        field({
          FT: 'Ch',
          V: V('EG'),
          Opt: [
            [V('SD'), V('Sudan')],
            [V('EG'), V('Egypt')],
          ],
        }),
      ['Egypt'],
    ],
    ['a ticked box', () => field({ FT: 'Btn', AS: 'Yes' }), ['☑']],
    ['a typed note', ({ form }) => ({ Subtype: 'FreeText', AP: drawn(form, 'See page 4') }), ['See page 4']],
    ['a typed note that has no appearance', () => ({ Subtype: 'FreeText', Contents: V('See page 4') }), ['See page 4']],
    ['a stamp', ({ form }) => ({ Subtype: 'Stamp', AP: drawn(form, 'PAID') }), ['PAID']],
    ['no box that is not ticked', () => field({ FT: 'Btn', AS: 'Off' }), []],
    ['no password', () => field({ V: V('sesame'), Ff: 1 << 13 }), []],
    ['no hidden field', ({ form }) => field({ V: V('Nile'), F: 2, AP: drawn(form, 'Nile') }), []],
    ['no closed comment', () => ({ Subtype: 'Text', Contents: V('Too easy?') }), []],
  ])('give %s', async (_, annotation, expected) => {
    expect(await textsWith(annotation)).toEqual(expected);
  });

  it('give the value where the form says that its appearances are out of date', async () => {
    const stale = ({ form }) => field({ V: V('Nile'), AP: drawn(form, 'Congo') });
    expect(await textsWith(stale, { AcroForm: { Fields: [], NeedAppearances: true } })).toEqual(['Nile']);
  });

  it('stand where they are shown on a turned page, however often it is read', async () => {
    const bytes = await build({ rotation: 90 }, ({ form }) => ({
      annotations: [field({ Rect: [100, 300, 120, 500], AP: drawn(form, 'Nile', { Matrix: [0, 1, -1, 0, 0, 0] }) })],
    }));
    const [first, again] = await withPdf(bytes, (file) => [readPage(file, 1).lines, readPage(file, 1).lines]);
    expect(first).toMatchObject([{ text: 'Nile', role: 'text', size: 12, box: { left: 304, bottom: 116.4 } }]);
    expect(again).toEqual(first);
  });

  it('take the place of the blank that they fill', async () => {
    const page = await read({ texts: [{ text: 'River: ______________', x: 36, y: 200 }] }, ({ form }) => ({
      annotations: [field({ AP: drawn(form, 'Nile') })],
    }));
    expect(markdownOf(page)).toBe('River: Nile\n');
  });

  it('take the place of the text that a note’s own ground covers', async () => {
    const page = await read({ texts: [KEY] }, ({ form }) => ({
      annotations: [
        { Subtype: 'FreeText', AP: { N: form(`1 g ${OVER} f 0 g ${show('Ask your teacher')}`, { BBox: RECT }) } },
      ],
    }));
    expect(textsOf(page)).toEqual(['Ask your teacher']);
  });

  it('leave a scan that they were typed on to be recognised', async () => {
    const images = [{ box: { left: 0, top: 0, right: 595, bottom: 842 } }];
    const page = await read({ images }, () => ({ annotations: [field({ V: V('Nile') })] }));
    expect([page.textLayer, textsOf(page)]).toEqual(['missing', ['Nile']]);
  });
});

describe('struck-out text', () => {
  const texts = [{ text: 'Pay 100 80 by June.', x: 72, y: 200 }];
  const rule = (y, left = 96, right = 116.5) => ({ rules: [{ left, top: y, right, bottom: y }] });

  it.each([
    ['a rule', rule(196.5)],
    ['a thin bar', { fills: [{ box: { left: 96, top: 196, right: 116.5, bottom: 196.8 }, colour: 0xff0000 }] }],
    [
      'a reader’s mark',
      {},
      () => ({ annotations: [{ Subtype: 'StrikeOut', QuadPoints: [96, 653, 116, 653, 96, 639, 116, 639] }] }),
    ],
  ])('is marked where %s runs through it', async (_, spec, more) => {
    expect(markdownOf(await read({ texts, ...spec }, more))).toBe('Pay ~~100~~ 80 by June.\n');
  });

  it('is parted from a correction that touches it', async () => {
    const page = await read({ texts: [{ text: 'Pay 10080 by June.', x: 72, y: 200 }], ...rule(196.5) });
    expect(markdownOf(page)).toBe('Pay ~~100~~ 80 by June.\n');
  });

  it.each([
    ['an underline', rule(201.5)],
    ['an overline', rule(190)],
    [
      'a rule that a box hides',
      { texts: [], raw: `72 645.5 m 182 645.5 l S 1 g ${OVER} f 0 g ${show(texts[0].text)}` },
    ],
    ['the line of a grid', rule(196.5, 30, 500)],
    [
      'a band drawn as one wide stroke',
      { raw: '/State gs 0.8 G 16 w 72 645.5 m 182 645.5 l S' },
      state({ BM: 'Multiply' }),
    ],
  ])('is not found in %s', async (_, spec, more) => {
    expect(markdownOf(await read({ texts, ...spec }, more))).toBe('Pay 100 80 by June.\n');
  });
});

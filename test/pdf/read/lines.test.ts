import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { buildPdf } from '../../builders/pdf.ts';
import { pageOf, pagesOf, textsOf } from '../../builders/read-pdf.ts';

const read = async (...texts) => textsOf(await pageOf({ texts }));
const SENTENCE = 'The river rises in the hills and runs to the sea.';

describe('lines', () => {
  it('have their place, size, colour and style', async () => {
    const { lines } = await pageOf({
      texts: [
        { text: 'Chapter One', x: 100, y: 200, size: 20, bold: true, colour: 0x336699 },
        { text: 'leaning', italic: true },
        { text: 'code', monospace: true },
      ],
    });
    expect(lines[0]).toMatchObject({
      box: { left: 100, top: 184, bottom: 204 },
      size: 20,
      bold: true,
      colour: 0x336699,
    });
    expect(lines[0].words.map((word) => Math.round(word.right))).toEqual([176, 220]);
    expect(lines.map(({ words: [{ italic, monospace }] }) => [italic, monospace])).toEqual([
      [false, false],
      [true, false],
      [false, true],
    ]);
  });

  it('part at a wide gap, and at a narrow one that has a rule in it', async () => {
    const cells = [
      { text: 'Name', x: 72, y: 100 },
      { text: 'Age', x: 112, y: 100 },
      { text: '41', x: 400, y: 100 },
    ];
    expect(await read(...cells)).toEqual(['Name Age', '41']);
    const rules = [{ left: 108, top: 80, right: 108, bottom: 120 }];
    expect(textsOf(await pageOf({ texts: cells, rules }))).toEqual(['Name', 'Age', '41']);
  });

  it('take in a word that is drawn later', async () => {
    const texts = [
      { text: 'One', x: 72, y: 100 },
      { text: 'three', x: 121, y: 100 },
      'Next line',
      { text: 'two', x: 98, y: 100 },
    ];
    expect((await read(...texts)).sort()).toEqual(['Next line', 'One two three']);
  });

  it('keep letter-spaced words whole', async () => {
    expect(await read({ text: 'CHAPTER TWO', letterSpacing: 4 })).toEqual(['CHAPTER TWO']);
  });

  it('give shadowed and overprinted text once', async () => {
    const title = { text: 'Illinois Hills', x: 72, y: 100, size: 30 };
    expect(await read({ ...title, x: 74, y: 102, colour: 0x999999 }, 'Between', title)).toContain('Illinois Hills');
    expect(await read({ text: '24', x: 290, y: 818, size: 16 }, { text: '24', x: 291, y: 815, size: 14 })).toEqual([
      '24',
    ]);
  });

  it('do not interleave two texts that are printed over each other', async () => {
    const texts = ['Confidential draft', 'Approved by the board'];
    expect(await read(...texts.map((text) => ({ text, y: 100 })))).toEqual(texts);
  });

  it('keep a raised or lowered number apart from its base', async () => {
    const script = (base, y, shift) => [
      { text: base, x: 100, y, align: 'right' },
      { text: '2', x: 100, y: y + shift, size: 8 },
    ];
    expect(await read(...script('10', 100, -4), ...script('CO', 130, 2))).toEqual(['10²', 'CO₂']);
  });

  it('mark an exponent in letters, and leave an ordinal plain', async () => {
    const raised = (base, text, y) => [
      { text: base, x: 100, y, align: 'right' },
      { text, x: 100, y: y - 4, size: 8 },
    ];
    expect(await read(...raised('2', 'n+1', 100), ...raised('XX', 'e', 130))).toEqual(['2^(n+1)', 'XXe']);
  });

  it('join a drop cap to the first of its lines', async () => {
    const beside = ['nce upon a time there was', 'a mill beside the river', 'and a bridge over it.'];
    const texts = [
      { text: 'O', x: 72, y: 128, size: 50 },
      ...beside.map((text, i) => ({ text, x: 112, y: 100 + 14 * i })),
    ];
    expect(await read(...texts)).toEqual(['Once upon a time there was', beside[1], beside[2]]);
  });

  it('compose an accent that is drawn apart from its letter', async () => {
    expect(await read({ text: 'ecole', x: 72, y: 100 }, { text: '´', x: 73.5, y: 100 })).toEqual(['école']);
  });

  it('end in a plain hyphen where a word is broken', async () => {
    expect(await read('A rather exten-', 'sive subject')).toEqual(['A rather exten-', 'sive subject']);
  });

  it('spell out ligatures', async () => {
    const text = 'five different fish';
    expect(await read({ text, mapping: (_, form) => form })).toEqual([text]);
  });

  it('show a bullet from a symbol font as a bullet', async () => {
    const mapping = (letters) => (letters === '•' ? '\uF0B7' : letters);
    expect(await read({ text: '• First point', mapping })).toEqual(['• First point']);
  });

  it('hold no control character or lone surrogate', async () => {
    const mapping = (letters) => ({ '#': '\u0000', '%': '\uD800', '&': '\u0007' })[letters] ?? letters;
    expect(await read({ text: 'ONE# TWO% THREE& 😀', mapping })).toEqual(['ONE TWO THREE 😀']);
  });

  it('mark watermarks and spine tabs, and keep them out of the text that they cross', async () => {
    const { lines } = await pageOf({
      texts: [
        { text: SENTENCE, y: 400 },
        { text: 'SAMPLE', x: 100, y: 500, size: 80, angle: 45 },
        { text: 'Draft', y: 400, watermark: true },
        { text: 'Unit 3', x: 30, y: 300, angle: 90 },
      ],
    });
    expect(lines.map(({ text, role }) => [text, role])).toEqual([
      [SENTENCE, 'text'],
      ['SAMPLE', 'watermark'],
      ['Draft', 'watermark'],
      ['Unit 3', 'turned'],
    ]);
  });
});

describe('a page', () => {
  it('is measured from its crop box, and leaves out what lies beyond it', async () => {
    const page = await pageOf({
      crop: { left: 50, top: 100, right: 450, bottom: 700 },
      texts: [
        { text: 'Printer’s slug', y: 40 },
        { text: 'Shown', x: 80, y: 210, size: 10 },
      ],
    });
    expect(page).toMatchObject({ width: 400, height: 600, lines: [{ text: 'Shown', box: { left: 30, top: 102 } }] });
  });

  it('is read as shown when it is rotated', async () => {
    const page = await pageOf({ rotation: 90, texts: [{ text: SENTENCE, x: 100, y: 742, size: 10, angle: 90 }] });
    expect(page).toMatchObject({
      width: 842,
      height: 595,
      lines: [{ text: SENTENCE, role: 'text', box: { left: 100, top: 92 } }],
    });
    expect(page.turn).toBeUndefined();
  });

  it.each([90, 180, 270] as const)('is turned upright when its text lies at %i degrees', async (rotation) => {
    const page = await pageOf({ rotation, texts: [{ text: SENTENCE, y: 100, size: 10 }] });
    expect(page).toMatchObject({
      width: 595,
      turn: 4 - rotation / 90,
      lines: [{ text: SENTENCE, role: 'text', box: { left: 72, top: 92 } }],
    });
  });

  it('shows what a form draws, scaled, and not what the form clips', async () => {
    const inner = await buildPdf({
      pages: [
        {
          texts: [
            { text: 'Inside', x: 100, y: 100, size: 20 },
            { text: 'Clipped', y: 700 },
          ],
          rules: [{ left: 100, top: 120, right: 300, bottom: 120 }],
        },
      ],
    });
    const outer = await PDFDocument.create();
    const form = await outer.embedPage((await PDFDocument.load(inner)).getPage(0), {
      left: 0,
      bottom: 442,
      right: 595,
      top: 842,
    });
    outer.addPage([595, 842]).drawPage(form, { x: 10, y: 642, xScale: 0.5, yScale: 0.5 });
    const [page] = await pagesOf(await outer.save());
    expect(page.lines).toMatchObject([{ text: 'Inside', size: 10, box: { left: 60, top: 42 } }]);
    expect(page.rules).toEqual([{ left: 60, top: 60, right: 160, bottom: 60 }]);
  });

  it('lists its links, images, and rules whether stroked or filled', async () => {
    const box = { left: 100, top: 100, right: 300, bottom: 200 };
    const [stroked, filled] = [
      { ...box, bottom: 100 },
      { ...box, right: 101 },
    ];
    const targets = [{ url: 'https://example.com/a' }, { page: 1, y: 50 }];
    const page = await pageOf({
      links: [...targets, { missingName: 'gone' }].map((target) => ({ box, target })),
      images: [{ box }],
      rules: [stroked],
      fills: [
        { box: filled, colour: 0 },
        { box, colour: 0xcccccc },
      ],
    });
    expect(page).toMatchObject({
      links: targets.map((target) => ({ box, target })),
      images: [box],
      rules: [filled, stroked],
    });
  });
});

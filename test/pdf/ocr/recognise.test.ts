import { readFileSync } from 'node:fs';
import fontkit from '@cantoo/fontkit';
import { PDFDocument, rgb } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { parse } from '../../../dist/library/fascicle.js';
import { ocrRequestFor } from '../../../src/document/ocr-need.ts';
import { recognisePage } from '../../../src/pdf/ocr/recognise-page.ts';
import { turnedBy } from '../../../src/pdf/ocr/resample.ts';
import { languageOfScan } from '../../../src/pdf/ocr/scan-language.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { textsOf, withPdf } from '../../builders/read-pdf.ts';
import { scanOf } from '../../builders/scan.ts';

const ENGLISH = [
  'The river rises in the hills and runs down to the sea.',
  'Farmers grow rice and beans along both of the banks.',
  'When the rains are late the fields turn hard and brown.',
  'The people of the valley have built a dam to keep water.',
];
const FRENCH = [
  'Les élèves étudient la leçon dans la cour de leur école.',
  'Le maître leur a donné un devoir pour la semaine.',
];
const ARABIC = ['يتعلم التلميذ معنى الوطن وحقوق المواطن', 'ثم يقرأ النص ويجيب عن الأسئلة مع المعلم'];

const scan = async (page) => scanOf(await buildPdf({ pages: [page] }));
const recognise = async (bytes, language = 'en', request = {}) =>
  withPdf(bytes, (file) => recognisePage(file, { page: 1, ...request }, language));

const lesson = {
  fills: [{ box: { left: 60, top: 70, right: 535, bottom: 120 }, colour: 0x203060 }],
  texts: [
    { text: 'Water and Farming', y: 104, size: 24, bold: true, colour: 0xffffff },
    ...[...ENGLISH, ...ENGLISH].map((text, index) => ({ text, y: 170 + 18 * index })),
    { text: '47', y: 800, align: 'centre' },
  ],
};

describe('OCR of a page', () => {
  it('reads a scan into lines with their place, size and weight, and a white heading on a band', async () => {
    const page = await recognise(await scan(lesson));
    expect(page).toMatchObject({ origin: 'ocr', images: [] });
    expect(textsOf(page)).toEqual(['Water and Farming', ...ENGLISH, ...ENGLISH, '47']);
    const [heading, ...body] = page.lines;
    expect([heading.bold, body[0].bold]).toEqual([true, false]);
    expect(heading.size / body[0].size).toBeCloseTo(2, 0);
    expect(new Set(body.map((line) => line.size)).size).toBe(1);
    expect(body[0].box.left).toBeCloseTo(72, -0.5);
    expect(body[0].box.bottom).toBeCloseTo(172.4, -0.5);
  });

  it('skims the heading and the page number, and leaves the body as boxes', async () => {
    const page = await recognise(await scan(lesson), 'en', { skim: true });
    expect(page.origin).toBe('none');
    expect([page.lines[0].text, page.lines.at(-1).text]).toEqual(['Water and Farming', '47']);
    expect(page.lines.slice(2, -2).map((line) => [line.text, Math.round(line.size / 4)])).toEqual(
      Array(6).fill(['', 3]),
    );
  });

  it('reads Arabic in logical order', async () => {
    const page = await recognise(await scan({ texts: ARABIC.map((text) => ({ text, size: 16 })) }), 'ar');
    expect(page.lines).toMatchObject(ARABIC.map((text) => ({ text, direction: 'rtl' })));
  });

  it('reads the English and French lines and the page number of an Arabic book', async () => {
    const lines = [...ARABIC, ...ENGLISH, ...FRENCH, '64'];
    const page = await recognise(await scan({ texts: lines.map((text) => ({ text, size: 16 })) }), 'ar');
    expect(textsOf(page)).toEqual(lines);
  });

  it('reads the Arabic lines of an English book', async () => {
    const lines = [...ENGLISH, ...ARABIC];
    const page = await recognise(await scan({ texts: lines.map((text) => ({ text, size: 14 })) }));
    expect(textsOf(page)).toEqual(lines);
  });

  it.each([
    ['ar', ['يعمل برنامج Linux على الحاسوب منذ سنة 1991', 'تعني عبارة computer science علم الحاسوب']],
    ['fr', ['Le mot كتاب veut dire livre en arabe', 'On dit السلام عليكم pour saluer un ami']],
  ])('keeps both scripts of a mixed line in a book in %s', async (language, texts) => {
    expect(textsOf(await recognise(await scan({ texts }), language))).toEqual(texts);
  });

  it('reads Arabic-Indic digits in a line and alone, and takes no letter or Western digit for one', async () => {
    const lines = ['كتب الكتاب سنة ١٩٥٦ في ٣٧٨ صفحة', 'بلغ السكان ٢٠٠٠', 'الدرس (١٢) من 15 درسا', ...ARABIC, '٤٥'];
    const page = await recognise(await scan({ texts: lines.map((text) => ({ text, size: 15 })) }), 'ar');
    expect(textsOf(page)).toEqual(lines);
  });

  it('parts the cells of a table and the ends of a leader, and finds the rules', async () => {
    const texts = [
      { text: 'Rivers', x: 80, y: 118 },
      { text: '12', x: 410, y: 118 },
      { text: `Mountains ${'. '.repeat(40)}35`, x: 80, y: 200 },
    ];
    const rules = [
      ...[100, 150].map((y) => ({ left: 72, top: y, right: 480, bottom: y })),
      ...[72, 400, 480].map((x) => ({ left: x, top: 100, right: x, bottom: 150 })),
    ];
    const page = await recognise(await scan({ texts, rules }));
    expect(
      textsOf(page)
        .map((text) => text.replace(/[. ]/g, ''))
        .sort(),
    ).toEqual(['12', '35', 'Mountains', 'Rivers']);
    expect(page.rules).toHaveLength(5);
  });

  it('keeps every letter of heavy headings, and a huge chapter number', async () => {
    const headings = [
      { text: '8', size: 130, y: 200 },
      { text: 'Mountain farming', size: 22, y: 300 },
      { text: 'Round BEDS', size: 56, y: 400 },
    ];
    const page = await recognise(await scan({ texts: headings.map((heading) => ({ ...heading, bold: true })) }));
    expect(textsOf(page)).toEqual(headings.map(({ text }) => text));
  });

  it('finds no text in a halftone picture', async () => {
    const data = Uint8Array.from({ length: 1000 * 1000 }, (_, at) =>
      at % 10 < 7 && Math.floor(at / 1000) % 10 < 7 ? 0 : 255,
    );
    const images = [
      {
        box: { left: 72, top: 300, right: 432, bottom: 660 },
        pixels: { width: 1000, height: 1000, channels: 1, data },
      },
    ];
    expect(textsOf(await recognise(await scan({ texts: ENGLISH, images })))).toEqual(ENGLISH);
  });

  it('reads a skewed scan', async () => {
    const page = await recognise(await scan({ texts: ENGLISH.map((text) => ({ text, angle: 2 })) }));
    expect(textsOf(page)).toEqual(ENGLISH);
  });

  it('reads text that a grey watermark crosses', async () => {
    const texts = [{ text: 'COPY', x: 100, y: 190, size: 90, angle: 30, colour: 0x999999 }, ...ENGLISH];
    expect(textsOf(await recognise(await scan({ texts })))).toEqual(expect.arrayContaining(ENGLISH));
  });

  it.each([90, 180] as const)('turns a scan that lies at %i degrees', async (rotation) => {
    const page = await recognise(await scan({ texts: ENGLISH, rotation }));
    expect(page).toMatchObject({ turn: 4 - rotation / 90, width: 595, origin: 'ocr' });
    expect(textsOf(page)).toEqual(ENGLISH);
  });

  describe('of pictures on a typeset page', () => {
    const georgian = 'მდინარე მთებში იწყება და ზღვაში ჩაედინება';
    const folio = { text: '54', y: 800, align: 'centre' };
    const halves = [72, 420].map((top) => ({ left: 60, top, right: 535, bottom: top + 330 }));
    const pictureOf = async (texts) =>
      withPdf(await buildPdf({ pages: [{ width: 475, height: 330, texts }] }), (file) =>
        file.render(1, { scale: 2.5, grey: true }),
      );
    const plateOf = async (texts) => {
      const pixels = await pictureOf(texts);
      return buildPdf({ pages: [{ texts: [folio], images: halves.map((box) => ({ box, pixels })) }] });
    };

    it('keeps charts with illegible labels as figures, on a page that counts as read', async () => {
      const labels = Array.from({ length: 12 }, (_, i) => ({ text: georgian.slice(0, 21), y: 30 + 20 * i, size: 6 }));
      const page = await recognise(await plateOf(labels));
      expect(page).toMatchObject({ origin: 'text-layer', images: halves });
      expect(textsOf(page)).toEqual(['54']);
    });

    it('reads pasted scans of text, and reports those that it cannot read', async () => {
      expect(textsOf(await recognise(await plateOf(ENGLISH)))).toEqual(['54', ...ENGLISH, ...ENGLISH]);
      expect((await recognise(await plateOf(Array(4).fill(georgian)))).origin).toBe('none');
    });

    it('reads a scanned form that is stored as strips', async () => {
      const pixels = await pictureOf(['Invoice 4471', 'Total 250']);
      const strips = [72, 402].map((top) => ({ box: { left: 60, top, right: 535, bottom: top + 330 }, pixels }));
      const page = await recognise(await buildPdf({ pages: [{ texts: [folio], images: strips }] }));
      expect(textsOf(page)).toContain('Invoice 4471');
    });

    it.each([1, 3])('reads a picture that is turned by %i quarters, and keeps the page upright', async (turn) => {
      const pixels = turnedBy(await pictureOf(ENGLISH), turn);
      const images = [{ box: { left: 60, top: 60, right: 530, bottom: 736 }, pixels }];
      const bytes = await buildPdf({ pages: [{ texts: [folio], images }] });
      const page = await recognise(bytes);
      expect(page).toMatchObject({ origin: 'ocr', width: 595 });
      expect(textsOf(page)).toEqual(['54', ...ENGLISH]);
      expect((await parse(bytes, { filename: 'plate.pdf' })).markdown).toContain(ENGLISH[1]);
    });

    it('reads both the upright and the sideways text of a scan', async () => {
      const images = [
        { box: { left: 130, top: 250, right: 460, bottom: 725 }, pixels: turnedBy(await pictureOf(ENGLISH), 3) },
      ];
      const page = await recognise(await scan({ texts: FRENCH, images }), 'fr');
      expect(textsOf(page)).toEqual([...FRENCH, ...ENGLISH]);
      expect(page.lines.map(({ box }) => box.top)).toEqual(page.lines.map(({ box }) => box.top).sort((a, b) => a - b));
    });

    const box = { left: 72, top: 90, right: 372, bottom: 130 };
    const banner = async (text, size) => ({
      box,
      pixels: await withPdf(
        await buildPdf({ pages: [{ width: 300, height: 40, texts: [{ text, x: 4, y: 29, size }] }] }),
        (file) => file.render(1, { scale: 3 }),
      ),
    });
    const body = ENGLISH.map((text, index) => ({ text, y: 160 + 18 * index }));
    const parsed = async (page) => (await parse(await buildPdf({ pages: [page] }), { filename: 'lesson.pdf' })).blocks;

    it('reads a heading that is a picture, in place of the figure', async () => {
      const blocks = await parsed({ texts: body, images: [await banner('Water and Farming', 24)] });
      expect(blocks.map(({ type }) => type)).toEqual(['heading', 'paragraph']);
      expect(JSON.stringify(blocks[0])).toContain('Water and Farming');
    });

    it('leaves a picture of a formula as it is, and does not look at one beside text', async () => {
      const images = [await banner('y = 3x + 2 (a - b)', 20)];
      const bytes = await buildPdf({
        pages: [
          { texts: body, images },
          { texts: [{ text: 'See', x: 400, y: 115 }, ...body], images },
        ],
      });
      await withPdf(bytes, async (file) => {
        const page = await recognisePage(file, ocrRequestFor(readPage(file, 1)), 'en');
        expect([textsOf(page), page.images]).toEqual([ENGLISH, [box]]);
        expect(ocrRequestFor(readPage(file, 2))).toBeNull();
      });
    });

    it('reads a heading that is drawn as outlines', async () => {
      const pdf = await PDFDocument.load(await buildPdf({ pages: [{ texts: body }] }));
      const font = fontkit.create(readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'));
      const scale = 24 / font.unitsPerEm;
      font.layout('Water and Farming').glyphs.reduce((x, { path, advanceWidth }) => {
        pdf.getPage(0).drawSvgPath(path.scale(1, -1).toSVG(), { x, y: 720, scale, color: rgb(0, 0, 0) });
        return x + scale * advanceWidth;
      }, 72);
      const page = await withPdf(await pdf.save(), (file) =>
        recognisePage(file, ocrRequestFor(readPage(file, 1)), 'en'),
      );
      expect(textsOf(page)).toEqual([...ENGLISH, 'Water and Farming']);
    });

    it('does not call a cover unread for its lettering', async () => {
      const texts = Array.from({ length: 6 }, (_, i) => ({ text: georgian.slice(0, 21), y: 200 + 70 * i, size: 34 }));
      expect((await recognise(await scan({ texts }))).origin).toBe('ocr');
    });
  });

  it('reports a page in a script that it cannot read as unread, and a bare one as read', async () => {
    const georgian = Array(4).fill('მდინარე მთებში იწყება და ზღვაში ჩაედინება');
    expect((await recognise(await scan({ texts: georgian }))).origin).toBe('none');
    expect(await recognise(await scan({}))).toMatchObject({ origin: 'ocr', lines: [] });
  });

  const mapping = () => null;
  it.each([
    ['heading', [{ text: 'Water and Farming', size: 21, bold: true, mapping }, ...ENGLISH], 'text-layer'],
    [
      'body',
      [{ text: 'Water and Farming', size: 21, bold: true }, ...ENGLISH.map((text) => ({ text, mapping }))],
      'ocr',
    ],
  ])('replaces a garbled %s, in its own style, and keeps the sound lines', async (_, texts, origin) => {
    const { layer, page } = await withPdf(await buildPdf({ pages: [{ texts }] }), async (file) => {
      const layer = readPage(file, 1);
      return { layer, page: await recognisePage(file, ocrRequestFor(layer), 'en') };
    });
    expect(textsOf(page)).toEqual(['Water and Farming', ...ENGLISH]);
    expect(page).toMatchObject({
      origin,
      lines: layer.lines.map(({ size, font }) => ({ size, font, garbled: false })),
    });
    expect(page.lines).toEqual(expect.arrayContaining(layer.lines.filter((line) => !line.garbled)));
  });

  it('reads garbled Arabic as Arabic in an English book', async () => {
    const texts = [
      ...ENGLISH,
      { text: ARABIC[0], y: 400, size: 16, mapping: (letters) => letters.replace(/[لن]/g, 'ػ') },
    ];
    const page = await withPdf(await buildPdf({ pages: [{ texts }] }), (file) =>
      recognisePage(file, ocrRequestFor(readPage(file, 1)), 'en'),
    );
    expect(textsOf(page)).toEqual([...ENGLISH, ARABIC[0]]);
  });

  it('drops no garbled line of running text, however poorly it reads', async () => {
    const vowelled = ARABIC.map((text) => text.replace(/\p{L}/gu, '$&\u0651\u064c'));
    const texts = [...ARABIC, ...vowelled].map((text, i) => ({ text, y: 100 + 40 * i, mapping }));
    expect((await recognise(await buildPdf({ pages: [{ texts }] }), 'ar')).lines).toHaveLength(4);
  });
});

describe('the language of a scan', () => {
  it.each([
    ['en', ENGLISH],
    ['fr', FRENCH],
    ['ar', ARABIC],
  ])('is told to be %s', async (language, texts) => {
    expect(await withPdf(await scan({ texts }), (file) => languageOfScan(file, Array(20).fill(1)))).toBe(language);
  });

  it('is told by each page of a short scan for itself', async () => {
    const bytes = await scanOf(await buildPdf({ pages: [{ texts: FRENCH }, { texts: ARABIC }] }));
    const { markdown } = await parse(bytes, { filename: 'letters.pdf' });
    for (const text of [...FRENCH, ...ARABIC]) expect(markdown).toContain(text);
  });
});

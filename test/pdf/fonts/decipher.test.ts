import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fontkit from '@cantoo/fontkit';
import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { afterAll, describe, expect, it } from 'vitest';
import { glyphPageIn } from '../../../src/document/page-buffer/page-view.ts';
import { createEngine } from '../../../src/engine/create-engine.ts';
import { censusOf } from '../../../src/pdf/fonts/census.ts';
import { lettersOfName } from '../../../src/pdf/fonts/font-tables.ts';
import { suspectFonts } from '../../../src/pdf/fonts/suspects.ts';
import { readPageBuffer } from '../../../src/pdf/read/read-page.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { withPdf } from '../../builders/read-pdf.ts';
import { sourceFile } from '../../support/source-file.ts';

const engine = createEngine({ threads: 1 });
afterAll(() => engine.close());

const ARABIC = [
  'يتعلم التلميذ في هذا الدرس معنى الوطن، ثم يقرأ النص',
  'قال الأستاذ: لا تكتب قبل أن تسمع السؤال كله.',
  'قامت الدولة سنة ١٩٦٠ وفيها ٢٥ مدينة من أكبر المدن',
  'العلم نور والجهل ظلام، وعلى كل طالب أن يسعى إليه',
  'تقع القرية على طريق قديم بين البحر والجبل العالي',
];
const FRENCH = [
  'Le fleuve traverse une grande plaine, où les élèves vont souvent.',
  'En 1960, la ville comptait 47 écoles (et différents ateliers).',
  'Une attention particulière est portée aux questions de notation.',
];
const ARMENIAN = 'բարեւ ձեզ սիրելի ընկերներ եւ ուսուցիչներ';

const unnamed = () => null;
const pageIn = (lines: string[], mapping) => ({ texts: lines.map((text) => ({ text, mapping })) });
const flat = (text: string | null) => text?.replace(/\s+/g, ' ').trim();

async function parse(bytes: Uint8Array) {
  const stages = new Set<string>();
  const control = { onProgress: ({ stage }) => stages.add(stage) };
  const { markdown, doubtfulPages } = await engine.parse(sourceFile(bytes), { markdown: true, blocks: false }, control);
  return { text: flat(markdown), doubtfulPages, isOcred: stages.has('ocr') };
}

async function amended(bytes: Uint8Array, amend: (dictionary: PDFDict) => unknown) {
  const document = await PDFDocument.load(bytes);
  for (const [, object] of document.context.enumerateIndirectObjects()) if (object instanceof PDFDict) amend(object);
  return document.save();
}

const chapterOf = (file, reading, pageStart: number, pageEnd = pageStart) =>
  engine.renderChapter(file, reading, {
    title: 'Pages',
    span: { kind: 'pages', pageStart, pageEnd, yStart: null, yEnd: null },
    subheadings: [],
    language: 'ar',
    noisePhrases: [],
  });

describe('a font is deciphered, with no OCR of its pages,', () => {
  it.each([
    ['names no Arabic glyph', ARABIC, unnamed],
    ['names no Latin glyph', FRENCH, unnamed],
    [
      'names Arabic as Latin',
      ARABIC,
      (letters) => letters.replace(/[ء-ي]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0x5e0)),
    ],
    ['names one letter as another', ARABIC, (letters) => letters.replace('ق', 'ا')],
    ['names a letter as a space', ARABIC, (letters) => letters.replace('ع', ' ')],
    ['names a letter as a vowel', ARABIC, (letters) => letters.replace('ي', '\u064C')],
    ['names a lam-alef as a lam', ARABIC, (letters) => letters.replace(/ل[اأ]/, 'ل')],
    ['names digits as spaces', FRENCH, (letters) => letters.replace(/\d/, ' ')],
    ['leaves a ligature unnamed', FRENCH, (letters) => (letters.length > 1 ? '\uE023' : letters)],
  ])('where it %s', async (_, lines, mapping) => {
    expect(await parse(await buildPdf({ pages: [pageIn(lines, mapping)] }))).toEqual({
      text: lines.join(' '),
      doubtfulPages: [],
      isOcred: false,
    });
  });

  it('with the hamzas that it draws apart', async () => {
    const lines = ARABIC.map((line) => line.replace('ثم يقرأ', 'ثم يقرأ سؤال'));
    const apart = lines.map((line) => line.replaceAll('ؤ', 'و\u0654'));
    expect((await parse(await buildPdf({ pages: [pageIn(apart, unnamed)] }))).text).toBe(lines.join(' '));
  });

  it('with its vowel marks', async () => {
    const vowelled = 'كَتَبَ الطالبُ مِنْ درسٍ';
    const { text } = await parse(await buildPdf({ pages: [pageIn([...ARABIC, vowelled], unnamed)] }));
    expect(text).toContain(vowelled);
  });

  it('in a script that OCR cannot read, by the same outlines in a sound font', async () => {
    const pages = [
      pageIn([ARMENIAN], unnamed),
      pageIn([ARMENIAN.split(' ').reverse().join(' ')], (letters) => letters),
    ];
    const { text, doubtfulPages } = await parse(await buildPdf({ pages }));
    expect(text).toContain(ARMENIAN);
    expect(doubtfulPages).toEqual([]);
  });

  it('in a script that OCR cannot read, by the tables of its own program', async () => {
    const document = await PDFDocument.create();
    document.registerFontkit(fontkit);
    const program = readFileSync(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf'));
    const russian = 'Съешь ещё этих мягких французских булок';
    document.addPage().drawText(russian, { x: 72, y: 600, size: 12, font: await document.embedFont(program) });
    const { text } = await parse(await amended(await document.save(), (font) => font.delete(PDFName.of('ToUnicode'))));
    expect(text).toContain(russian);
  });
});

it('a glyph’s name gives its letters', () => {
  const names = ['uni0644_uni0627.fina', 'u06440645.i', 'f_f_i', 'T_h.liga', 'g42', 'arDotAbove', '.notdef'];
  expect(names.map(lettersOfName)).toEqual(['لا', 'لم', 'ffi', 'Th', '', '', '']);
});

it('no font of a sound book is suspected', async () => {
  const code = {
    text: 'if (userName.toUpperCase() === fileName) and/or me@example.org',
    mapping: (letters) => letters,
  };
  const bytes = await buildPdf({ pages: [{ texts: [...ARABIC, ...FRENCH, ARMENIAN, 'الفصـــل الْأَوَّلُ', code] }] });
  const census = await withPdf(bytes, (file) => censusOf([glyphPageIn(readPageBuffer(file, 1))]));
  expect(census.fonts.length).toBeGreaterThan(1);
  expect(suspectFonts(census)).toEqual([]);
});

it('a chapter has the letters of the whole book, with or without its stored reading', async () => {
  const file = sourceFile(await buildPdf({ pages: [pageIn(ARABIC, unnamed), pageIn(['قال الطالب'], unnamed)] }));
  const { reading } = await engine.analyseBook(file, {});
  const [stored, fresh] = [await chapterOf(file, reading, 2), await chapterOf(file, new Uint8Array(), 2)];
  expect([flat(stored.markdown), stored.usage]).toEqual(['قال الطالب', { pagesRead: 0, pagesOcred: 0 }]);
  expect(fresh.markdown).toBe(stored.markdown);
});

it('a font that cannot be deciphered is named by its pages, and flags only their chapters and sections', async () => {
  const file = sourceFile(
    await buildPdf({ pages: [{ texts: FRENCH }, { texts: [...FRENCH, { text: ARMENIAN, mapping: unnamed }] }] }),
  );
  const { split } = await engine.splitFixed(file, { pagesPerPart: 1 });
  expect(split.doubtfulPages).toEqual([2]);
  expect(split.chapters.map(({ needsReview }) => needsReview)).toEqual([false, true]);
  expect(split.chapters[1].reasons.at(-1)).toMatch(/^letters may be wrong or missing on page 2/);
  const packet = await engine.analysePacket(file, { sectionTypes: [], pagesPerPart: 1 });
  expect(packet.split.sections.map(({ needsReview }) => needsReview)).toEqual([false, true]);
});

it.each(['Съешь ещё этих мягких французских булок да выпей чаю', 'ξεσκεπάζω την ψυχοφθόρα βδελυγμία του κόσμου'])(
  'letters that only look Latin are in doubt: %s',
  async (text) => {
    expect((await parse(await buildPdf({ pages: [pageIn([text], unnamed)] }))).doubtfulPages).toEqual([1]);
  },
);

describe('the Quran is never guessed:', () => {
  it('a verse in a font of words is a gap, and its picture follows', async () => {
    const verse = { text: 'صضصضصض', bold: true, x: 440, y: 100 };
    const plain = await buildPdf({
      pages: [{ texts: [{ text: 'قال الله تعالى', x: 523, y: 100 }, verse, { text: ARABIC[0], y: 160 }] }],
    });
    const rename = (font: PDFDict) =>
      /Bold/.test(String(font.get(PDFName.of('BaseFont')))) && font.set(PDFName.of('BaseFont'), PDFName.of('QCF_P001'));
    const { markdown, assets } = await chapterOf(sourceFile(await amended(plain, rename)), new Uint8Array(), 1);
    expect(assets).toMatchObject([{ contentType: 'image/png', page: 1 }]);
    expect(flat(markdown)).toMatch(/^قال الله تعالى .*….* !\[\]\(page-1-figure-1\.png\) يتعلم/);
  });

  it('a page in its spelling, whose font names no letter, is a picture', async () => {
    const lines = [
      'قالوا ءامنا بما أنزل من ءايات الكتاب',
      'إن الذين ءامنوا وعملوا بما في القرءان',
      'وءاتى المال على حبه وءامن بالكتاب',
    ];
    const file = sourceFile(await buildPdf({ pages: [pageIn(lines, unnamed)] }));
    const { markdown, assets } = await chapterOf(file, new Uint8Array(), 1);
    expect(markdown).not.toMatch(/\p{sc=Arabic}/u);
    expect(assets).toHaveLength(1);
  });
});

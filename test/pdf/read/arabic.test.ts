import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pageOf, textsOf } from '../../builders/read-pdf.ts';

const read = async (...texts) => textsOf(await pageOf({ texts }));
const MIRRORED = { '(': ')', ')': '(', '«': '»', '»': '«' };

const PRODUCERS = {
  'maps ligatures to their letters': {},
  'maps glyphs to presentation forms': { mapping: (letters, form) => form || letters },
  'draws glyph by glyph from the right': { drawnFromRight: true },
  'names brackets by their role': { mapping: (letters) => MIRRORED[letters] ?? letters },
};

describe.each(Object.entries(PRODUCERS))('Arabic from a producer that %s', (_, producer) => {
  it.each([
    'إصلاح الأمم لا يكون إلا بالعلم',
    'الدرس 12: قامت سنة 1945 وبلغت 3.5 مليون',
    'منظمة الأمم (United Nations) في «نيويورك» اليوم',
    'افتح Windows 10 ثم اكتب (نعم).',
    'الصفحة ٢٥ من ١٣٠',
    'الْعِلْمُ نُورٌ',
  ])('reads in logical order: %s', async (text) => {
    expect(await read({ text, ...producer })).toEqual([text.normalize('NFC')]);
  });
});

describe('Arabic', () => {
  it('reads any mix of words and numbers back as it was written', async () => {
    const word = fc.constantFrom('كتاب', 'الأول', 'سلام', 'في', 'لآلئ', 'وحدة،', '(درس)', '27', '1984', '٣٤');
    const property = fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 8 }), async (words) => {
      const text = ['باب', ...words].join(' ');
      expect(await read(text)).toEqual([text]);
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('spells out a blessing that one glyph stands for', async () => {
    const mapping = (letters) => (letters === 'ظ' ? '\uFDFA' : letters);
    expect(await read({ text: 'قال النبي ظ لهم', mapping })).toEqual(['قال النبي صلى الله عليه وسلم لهم']);
  });

  it('keeps its order inside an English line', async () => {
    const { lines } = await pageOf({ texts: ['The greeting السلام عليكم is answered in kind'] });
    expect(lines).toMatchObject([{ text: 'The greeting السلام عليكم is answered in kind', direction: 'ltr' }]);
  });

  it('keeps the lam of a lam-alef whose /ActualText is one alef', async () => {
    expect(await read({ text: 'إصلاح', actualText: (letters) => (letters === 'لا' ? 'ا' : undefined) })).toEqual([
      'إصلاح',
    ]);
  });

  it('trusts /ActualText where the font names a glyph wrongly or not at all', async () => {
    const mapping = (letters) => (letters === 'لا' ? null : letters.replace('ح', 'ج'));
    expect(await read({ text: 'إصلاح', mapping, actualText: (letters) => letters })).toEqual(['إصلاح']);
  });

  it('drops the strokes that stretch a word, even where the font names them as a letter', async () => {
    expect(await read('الفصـــل الأول 1445هـ')).toEqual(['الفصل الأول 1445هـ']);
    expect(await read({ text: 'عنـــدما', mapping: (letters) => letters.replace('ـ', 'ج') })).toEqual(['عندما']);
  });

  it('does not take a mark for the letter that the font names it as', async () => {
    expect(await read({ text: 'كَتب', mapping: (letters) => letters.replace('\u064E', 'ن') })).toEqual(['كتب']);
  });

  it('does not double a letter whose /ActualText is swapped with that of its stretching stroke', async () => {
    expect(await read({ text: 'جعـل', actualText: (letters) => ({ ع: 'ـ', ـ: 'ع' })[letters] })).toEqual(['جعل']);
  });

  it('does not double the letter that an /ActualText gives in place of a stroke that it spans', async () => {
    const actualText = (letters) => (letters === 'ـ' || letters === 'ا' ? 'ام' : undefined);
    expect(await read({ text: 'قدمـا', actualText })).toEqual(['قدما']);
  });
});

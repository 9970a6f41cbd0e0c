import { describe, expect, it } from 'vitest';
import { pageOf, textsOf } from '../../builders/read-pdf.ts';

const WHOLE_PAGE = { left: 0, top: 0, right: 595, bottom: 842 };
const FRENCH = ['Ce qui suit est un court résumé des leçons', 'que nous avons étudiées pendant le trimestre.'];
const ARABIC = ['يتعلم التلميذ في هذا الدرس معنى الوطن', 'ثم يقرأ النص ويجيب عن الأسئلة'];

const shifted = (letters) =>
  letters.replace(/[!-~]/g, (letter) => String.fromCharCode(33 + ((letter.charCodeAt(0) + 32) % 94)));
const asLatin = (letters) =>
  letters.replace(/[ء-ي]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x621 + 0x41));
const asOtherArabic = (letters) => ({ ل: '\u0659', م: '\u063F', ن: '\u063E' })[letters] ?? letters;

describe('the text layer', () => {
  it('is blank where nothing is shown', async () => {
    expect(await pageOf({})).toMatchObject({ textLayer: 'blank', origin: 'text-layer' });
  });

  it('is missing on a scan, even one with a page number stamped on it', async () => {
    const images = [{ box: WHOLE_PAGE }];
    expect(await pageOf({ images })).toMatchObject({ textLayer: 'missing', origin: 'none' });
    expect(await pageOf({ images, texts: [{ text: '12', y: 810 }] })).toMatchObject({ textLayer: 'missing' });
  });

  it('is missing where letters are drawn as outlines', async () => {
    const shapes = Array.from(
      { length: 80 },
      (_, i) => `${72 + 5 * i} 700 m ${74 + 5 * i} 710 ${75 + 5 * i} 705 ${76 + 5 * i} 700 c f`,
    );
    expect(await pageOf({ raw: shapes.join('\n') })).toMatchObject({ textLayer: 'missing' });
  });

  it('is good on a picture page with a caption', async () => {
    const page = await pageOf({ images: [{ box: WHOLE_PAGE }], texts: [{ text: 'Figure 3. The delta', y: 600 }] });
    expect(page.textLayer).toBe('good');
  });

  it('is the invisible text over a scan, but not invisible text beside visible text', async () => {
    const hidden = { text: 'Unseen words', invisible: true, y: 300 };
    expect(await pageOf({ images: [{ box: WHOLE_PAGE }], texts: [hidden] })).toMatchObject({
      textLayer: 'good',
      lines: [{ text: hidden.text }],
    });
    expect(textsOf(await pageOf({ texts: [...FRENCH, hidden] }))).toEqual(FRENCH);
  });

  it('is good on a page of code, formulas and acronyms', async () => {
    const texts = [
      'if (xPtr->nCh[0x7F] != getXYZ(&p)) {',
      'f(x)=Σk·xk+√(πr²)≤ΔxΔp',
      'HTTP/TLS XHTML SMTP 3FA9C07B qWxZpLkJ',
    ];
    const page = await pageOf({ texts });
    expect(page.lines.map((line) => line.garbled)).toEqual([false, false, false]);
  });

  it.each([
    ['shifts the letters', FRENCH, shifted],
    ['names no glyph', FRENCH, () => null],
    ['names Arabic as Latin', ARABIC, asLatin],
    ['names Arabic as other Arabic', ARABIC, asOtherArabic],
  ])('is garbled where the font %s', async (_, lines, mapping) => {
    expect(await pageOf({ texts: lines.map((text) => ({ text, mapping })) })).toMatchObject({
      textLayer: 'garbled',
      origin: 'none',
    });
  });

  it('stays good where only the font of the heading is garbled, and marks that line', async () => {
    const page = await pageOf({ texts: [{ text: 'الإيمان بالملائكة والكتب', size: 20, mapping: asLatin }, ...ARABIC] });
    expect(page).toMatchObject({
      textLayer: 'good',
      lines: [{ garbled: true }, { garbled: false }, { garbled: false }],
    });
  });
});

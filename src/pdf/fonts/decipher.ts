import { plainLetters } from '../clean-text.ts';
import type { Recogniser } from '../ocr/recogniser.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import type { BookFont, BookGlyph, Census } from './census.ts';
import { cipherOf, standsAlone } from './cipher.ts';
import { examine } from './examine.ts';
import { formsOf, mapOf, scaleOf } from './forms.ts';
import { keyOf, LEAST_ADVANCE, type LearntLetters } from './learnt.ts';
import { areAlike } from './likeness.ts';
import { OTHER } from './looks.ts';
import { scriptureFonts } from './scripture.ts';
import { LEAD, type Verdict, verdictOnMark } from './verdict.ts';

/**
 * Of a font's letters, counted by their uses. With fewer that are sure, the rest cannot be trusted either. With more that
 * look like no Arabic or Latin letter, it is in another script, which OCR misreads with confidence.
 */
const SHARE = { sure: 0.7, alien: 0.1 };

class Lesson {
  readonly letters: Record<string, string> = {};
  readonly doubtful: Record<string, true> = {};
  readonly pieces: Record<string, number> = {};
  scale = 1;
  /** In uses. */
  readonly count = { all: 0, sure: 0, alien: 0 };

  get isGarbled(): boolean {
    const { all, sure, alien } = this.count;
    return sure < SHARE.sure * all || alien > SHARE.alien * all;
  }

  /** Where the file's claim is given and right, it is left to speak. */
  note(key: string, { text, lead }: Verdict, claim: string | null): void {
    if (text !== claim || lead < LEAD.sure) this.letters[key] = plainLetters(text);
    if (lead < LEAD.sure) this.doubtful[key] = true;
  }
}

/** Learns the letters of the suspects' glyphs. The same pages always give the same letters. */
export function decipher(
  file: PdfFile,
  census: Census,
  suspects: readonly BookFont[],
  recognise: Recogniser,
): LearntLetters {
  const forms = formsOf(file, census, suspects);
  const { sorts, riders } = cipherOf(census, forms);
  const { verdicts, trust } = examine(sorts, recognise);
  const lessons = new Map<BookFont, Lesson>();
  const lessonOf = ({ font }: BookGlyph): Lesson => lessons.get(font) ?? lessons.set(font, new Lesson()).get(font)!;

  for (const [glyph, form] of forms) {
    const [rider, key, lesson] = [riders.get(form), String(glyph.code), lessonOf(glyph)];
    lesson.scale = scaleOf(form);
    if (rider?.isPiece) lesson.pieces[key] = form.id;
    else if (rider) lesson.note(key, verdictOnMark(rider, glyph.claim), glyph.claim);
    else if (form.outline.length === 0 && !/^[\s\p{Cf}]$/u.test(glyph.claim))
      lesson.letters[key] = form.advance < LEAST_ADVANCE ? '' : ' ';
  }
  // Word processors store Western digits and show Arabic-Indic ones. One number must not mix the two.
  const digits = sorts.flatMap((sort) => (sort.kind === 'indic' ? verdicts.get(sort)!.text : []));
  const zero = digits.some((digit) => /\d/.test(digit)) ? 0x30 : 0x660;
  const inDigits = ({ text, lead }: Verdict): Verdict => ({
    text: text.replace(/[\d٠-٩]/, (digit) => String.fromCharCode(zero + (digit.charCodeAt(0) & 0xf))),
    lead,
  });
  for (const sort of sorts) {
    const verdict = sort.kind === 'indic' ? inDigits(verdicts.get(sort)!) : verdicts.get(sort)!;
    // A symbol among words is no lost letter, unless the file passes it off as a space.
    if (
      verdict.text === '' &&
      sort.kind === 'signs' &&
      standsAlone(sort) &&
      ![...sort.uses.keys()].some(({ claim }) => claim === ' ')
    )
      continue;
    for (const [glyph, uses] of sort.uses) {
      const lesson = lessonOf(glyph);
      const claim = sort.pieces.length === 0 && trust.has(mapOf(glyph.font)) ? glyph.claim : null;
      const isBorneOut = claim !== null && areAlike(claim, verdict.text);
      const key = keyOf(
        glyph.code,
        sort.pieces.map(({ id }) => id),
      );
      // The reader would take an Arabic letter of an odd shape for a stroke or a mark, so each is noted.
      lesson.note(key, isBorneOut ? { text: claim, lead: LEAD.sure } : verdict, sort.kind === 'arabic' ? null : claim);
      lesson.count.all += uses;
      if (sort.claims.length === 0 && sort.looks.of(OTHER) > 0.5) lesson.count.alien += uses;
      if (isBorneOut || verdict.lead >= LEAD.sure) lesson.count.sure += uses;
    }
  }
  const scripture = scriptureFonts(verdicts, (font) => trust.has(mapOf(font)));
  return Object.fromEntries(
    Array.from(lessons, ([font, { letters, doubtful, pieces, scale, isGarbled }]) => [
      font.id,
      { letters, doubtful, pieces, scale, garbled: isGarbled, isScripture: scripture.has(font) },
    ]),
  );
}

import { mapX, mapY, scratchBox } from '../pdfium/matrix.ts';
import { plainLetters, printable } from './clean-text.ts';
import type { Glyph, Pen } from './glyph.ts';
import { ligatureLetters } from './ligatures.ts';
import { readPen, type TextContext } from './pen.ts';

const SPACE = 0x20;
const LINE_END_HYPHEN = 2;
const PLAIN = /^[ -~\u00C0-\u024F\u0621-\u064A]$/;
const MARKS = /^\p{M}+$/u;

function characterOf(code: number): string {
  return code > 0x10ffff ? '' : String.fromCodePoint(code);
}

function settle(glyph: Glyph): void {
  if (PLAIN.test(glyph.text)) return;
  const letters = glyph.text.length > 1 ? ligatureLetters(glyph) : glyph.text;
  glyph.text = printable(plainLetters(letters).replace(/\s/g, ' ').replace('\u00AD', '-'));
  glyph.mark = MARKS.test(glyph.text);
}

/** Puts each /ActualText in place of the glyphs that it spans. */
function applyActualText(glyphs: readonly Glyph[]): Glyph[] {
  const firsts = new Map<object, { glyph: Glyph; drawn: string; text: string }>();
  const kept = glyphs.filter((glyph) => {
    const span = glyph.pen.actualText;
    if (!span?.text) return true;
    const first = firsts.get(span);
    if (!first) return firsts.set(span, { glyph, drawn: glyph.text, text: span.text });
    first.drawn += glyph.text;
    first.glyph.left = Math.min(first.glyph.left, glyph.left);
    first.glyph.right = Math.max(first.glyph.right, glyph.right);
    return false;
  });
  for (const { glyph, drawn, text } of firsts.values()) {
    glyph.text =
      /^ل[اأإآ]$/.test(drawn) || text === '\u00AD' ? drawn : printable(plainLetters(text).replace(/\s/g, ' '));
    glyph.mark = MARKS.test(glyph.text);
    glyph.unmapped = false;
  }
  return kept;
}

/** The glyphs that lie on the page, in about the order drawn. */
export function readGlyphs(context: TextContext): Glyph[] {
  const { pdfium, textPage, frame } = context;
  const { api, scratch } = pdfium;
  const pens = new Map<number, Pen>();
  const glyphs: Glyph[] = [];
  const count = api.FPDFText_CountChars(textPage);
  let last: Glyph | undefined;
  let [lastX, lastY, lastRight] = [0, 0, 0];

  for (let index = 0; index < count; index++) {
    const code = api.FPDFText_GetUnicode(textPage, index);
    if (code <= SPACE && api.FPDFText_IsGenerated(textPage, index)) continue;
    const object = api.FPDFText_GetTextObject(textPage, index);
    if (!object) continue;
    let pen = pens.get(object);
    if (!pen) {
      pen = readPen(context, object, index);
      pens.set(object, pen);
    }
    api.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
    const x = pdfium.double(0);
    const y = pdfium.double(1);
    const shownX = mapX(frame.matrix, x, y);
    const shownY = mapY(frame.matrix, x, y);
    if (!(shownX > -pen.size && shownX < frame.width && shownY > 0 && shownY < frame.height + pen.size)) continue;

    api.FPDFText_GetLooseCharBox(textPage, index, scratch);
    const { right } = scratchBox(pdfium, pen.level);
    const text = code === LINE_END_HYPHEN && api.FPDFText_IsHyphen(textPage, index) ? '-' : characterOf(code);
    // The characters of one glyph share its origin and its box.
    if (last?.pen === pen && x === lastX && y === lastY && right === lastRight) {
      last.text += text;
      continue;
    }
    const unmapped = code === 0 || api.FPDFText_HasUnicodeMapError(textPage, index) === 1;
    last = { text, left: mapX(pen.level, x, y), right, baseline: mapY(pen.level, x, y), pen, mark: false, unmapped };
    [lastX, lastY, lastRight] = [x, y, right];
    if (code >= 0x300 && MARKS.test(text)) {
      api.FPDFText_GetCharBox(textPage, index, scratch, scratch + 8, scratch + 16, scratch + 24);
      last.left = mapX(pen.level, pdfium.double(0), pdfium.double(2));
      last.right = mapX(pen.level, pdfium.double(1), pdfium.double(3));
    }
    glyphs.push(last);
  }
  for (const glyph of glyphs) settle(glyph);
  return context.markings.size > 0 ? applyActualText(glyphs) : glyphs;
}

import type { Box } from '../../document/box.ts';
import type { Direction, Line, Word } from '../../document/page.ts';
import { mapBox, rotation } from '../pdfium/matrix.ts';
import { attachMarks, composeAccents } from './accents.ts';
import type { Glyph, Pen } from './glyph.ts';
import { kindOf, logicalOrder } from './logical-order.ts';
import { type Strip, stripsOf } from './strips.ts';

/** In ems. */
const WORD_GAP = 0.13;
const ASCENT = 0.8;
const DESCENT = 0.2;

const round = (points: number): number => Math.round(points * 100) / 100;

function spaced(glyphs: readonly Glyph[]): Glyph[] {
  const result: Glyph[] = [];
  let last: Glyph | undefined;
  let space: Glyph | undefined;
  let right = -Infinity;
  for (const glyph of glyphs) {
    if (glyph.text === ' ') {
      space = glyph;
      continue;
    }
    if (last) {
      const gap = (glyph.left - right) / Math.max(glyph.pen.em, last.pen.em);
      if (last.text === glyph.text && glyph.left - last.left < 0.3 * (last.right - last.left)) continue;
      if (gap > WORD_GAP || (space && glyph.left - space.left > 0.08 * glyph.pen.em))
        result.push({ ...glyph, text: ' ' });
    }
    result.push(glyph);
    last = glyph;
    space = undefined;
    right = Math.max(right, glyph.right);
  }
  return result;
}

function commonestPen(glyphs: readonly Glyph[]): Pen {
  const first = (glyphs[0] as Glyph).pen;
  if (glyphs.every((glyph) => glyph.pen === first)) return first;
  const tallies: { pen: Pen; count: number }[] = [];
  for (const { pen, text } of glyphs) {
    const weight = kindOf(text) === 'N' ? 0.01 : 1;
    const tally = tallies.find(
      (other) => other.pen.font === pen.font && other.pen.size === pen.size && other.pen.colour === pen.colour,
    );
    if (tally) tally.count += weight;
    else tallies.push({ pen, count: weight });
  }
  return tallies.reduce((best, tally) => (tally.count > best.count ? tally : best)).pen;
}

function wordsOf(glyphs: readonly Glyph[]): Word[] {
  const words: Word[] = [];
  let start = 0;
  for (let end = 0; end <= glyphs.length; end++) {
    if (end < glyphs.length && glyphs[end]?.text !== ' ') continue;
    const part = glyphs.slice(start, end);
    start = end + 1;
    let [text, left, right] = ['', Infinity, -Infinity];
    for (const glyph of part) {
      text += glyph.text;
      left = Math.min(left, glyph.left);
      right = Math.max(right, glyph.right);
    }
    text = text
      .replace(/(?<=\p{L}\p{M}*)\u0640+(?=\p{M}*\p{L})/gu, '')
      .normalize('NFC')
      .trim();
    if (!text) continue;
    const { size, bold, italic, font } = commonestPen(part);
    words.push({
      text,
      left: round(left),
      right: round(right),
      size: round(size),
      bold,
      italic,
      monospace: font.monospace,
    });
  }
  return words;
}

function balanceOf(glyphs: readonly Glyph[]): { rtl: number; ltr: number } {
  const balance = { rtl: 0, ltr: 0 };
  for (const { text } of glyphs) {
    const kind = kindOf(text);
    if (kind === 'R') balance.rtl++;
    else if (kind === 'L') balance.ltr++;
  }
  return balance;
}

function lineOf(strip: Strip, pageDirection: Direction): Line | null {
  const { rtl, ltr } = balanceOf(strip.glyphs);
  const direction = rtl > ltr || (pageDirection === 'rtl' && (rtl > 0 || ltr === 0)) ? 'rtl' : 'ltr';
  const visual = spaced(strip.glyphs);
  const words = wordsOf(rtl > 0 || direction === 'rtl' ? logicalOrder(visual, direction) : visual);
  if (words.length === 0) return null;
  const pen = commonestPen(strip.glyphs);
  const { baseline } = strip.glyphs.find((glyph) => glyph.pen === pen) ?? strip;
  const level = {
    left: strip.left,
    top: baseline - ASCENT * pen.size,
    right: strip.right,
    bottom: baseline + DESCENT * pen.size,
  };
  const box = pen.angle === 0 ? level : mapBox(rotation(pen.angle), level);
  const diagonal = pen.angle % 90 !== 0 && pen.size >= 24;
  return {
    text: words.map((word) => word.text).join(' '),
    words: pen.angle === 0 ? words : words.map((word) => ({ ...word, left: box.left, right: box.right })),
    box: { left: round(box.left), top: round(box.top), right: round(box.right), bottom: round(box.bottom) },
    direction,
    size: round(pen.size),
    bold: pen.bold,
    font: pen.font.name,
    colour: pen.colour,
    role: pen.watermark || diagonal ? 'watermark' : pen.angle === 0 ? 'text' : 'turned',
    garbled: false,
  };
}

export function buildLines(glyphs: readonly Glyph[], rules: readonly Box[]): Line[] {
  const strips = stripsOf(
    glyphs.filter((glyph) => !glyph.mark),
    rules,
  );
  for (const strip of strips) composeAccents(strip);
  attachMarks(
    strips,
    glyphs.filter((glyph) => glyph.mark),
  );
  const { rtl, ltr } = balanceOf(glyphs);
  return strips.flatMap((strip) => lineOf(strip, rtl > ltr ? 'rtl' : 'ltr') ?? []);
}

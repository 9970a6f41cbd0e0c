import { type Box, union } from '../../document/box.ts';
import { bestOf, runsOf, weightedMedian } from '../../document/collections.ts';
import type { Line, Page } from '../../document/page.ts';
import { inReadingOrder, rowsAmong } from '../../document/rows.ts';
import { wordsOf } from './cues.ts';

/** In ems. OCR breaks a line at narrower gaps than a text layer does, and this mends it. */
const PHRASE_GAP = 1.2;

/** Words that are read together. */
export interface Phrase {
  readonly text: string;
  /** The text as cues are looked for in it. */
  readonly words: string;
  readonly box: Box;
  readonly size: number;
  readonly bold: boolean;
}

/** All that stands at one height. */
export interface Strip extends Phrase {
  /** In reading order. */
  readonly phrases: readonly Phrase[];
}

function joined(parts: readonly Pick<Line, 'text' | 'box' | 'size' | 'bold'>[]): Phrase {
  const text = parts.map((part) => part.text).join(' ');
  const { size = 0, bold = false } = bestOf(parts, (part) => part.text.length) ?? {};
  return { text, words: wordsOf(text), box: parts.map(({ box }) => box).reduce(union), size, bold };
}

function stripOf(lines: Line[]): Strip {
  const isRtl = bestOf(lines, ({ text }) => text.replace(/\P{L}/gu, '').length)?.direction === 'rtl';
  const areApart = (a: Line, b: Line): boolean =>
    Math.max(b.box.left - a.box.right, a.box.left - b.box.right) > PHRASE_GAP * Math.min(a.size, b.size);
  const ordered = inReadingOrder(lines, isRtl ? 'rtl' : 'ltr');
  const phrases = runsOf(ordered, areApart).map(joined);
  return { ...joined(phrases), phrases };
}

/** A page's text from top to bottom. */
export function stripsOf(page: Page): Strip[] {
  const lines = page.lines.filter(
    ({ role, garbled, text }) => role === 'text' && !garbled && /[\p{L}\p{N}]/u.test(text),
  );
  return rowsAmong(lines, 'titles').map((row) => stripOf(row.lines));
}

/** The size of most of the letters. */
export function bodySizeOf(strips: readonly Strip[]): number {
  const phrases = strips.flatMap((strip) => strip.phrases);
  return weightedMedian(phrases.map(({ size, text }) => [size, text.length] as const)) ?? 0;
}

import { foldedWords } from '../document/fold.ts';
import type { PageText } from '../extraction/page-text.ts';

/** Some pages' text, short enough for one request. */
export interface Excerpt {
  readonly pages: readonly number[];
  readonly text: string;
}

const OMISSION = '\n…\n';
/** Of what is kept of an abridged page, this much is its head. */
const HEAD_SHARE = 0.6;

const linesOf = ({ rows }: PageText): string[] => rows.map((cells) => cells.map(({ text }) => text).join(' | '));
const headOf = ({ page }: PageText): string => `<page ${page}>`;

/** A page within a length. Its head and foot tell what it is and where it ends, so the middle is left out. */
export function abridged(page: PageText, length: number): Excerpt {
  const body = linesOf(page).join('\n');
  const room = Math.max(0, length - `${headOf(page)}\n${OMISSION}`.length);
  const head = Math.ceil(room * HEAD_SHARE);
  const text = body.length <= room ? body : body.slice(0, head) + OMISSION + body.slice(body.length - (room - head));
  return { pages: [page.page], text: `${headOf(page)}\n${text}` };
}

/** A page whole, in as many parts as the length asks for. */
export function inParts(page: PageText, length: number): Excerpt[] {
  const room = length - headOf(page).length - 2;
  const lines = linesOf(page).flatMap((line) => line.match(new RegExp(`.{1,${room}}`, 'gs')) ?? []);
  const parts = packed(
    lines.map((text) => ({ pages: [], text })),
    room + 1,
  );
  return parts.map(({ text }) => ({ pages: [page.page], text: `${headOf(page)}\n${text}` }));
}

/** Joins excerpts into as few as fit the length, each starting with the last `overlap` of the one before. */
export function packed(excerpts: readonly Excerpt[], length: number, overlap = 0): Excerpt[] {
  const groups: Excerpt[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const excerpt of excerpts) {
    if (used + excerpt.text.length + 1 > length) {
      const shared = overlap > 0 ? (groups.at(-1)?.slice(-overlap) ?? []) : [];
      groups.push(shared);
      used = shared.reduce((sum, { text }) => sum + text.length + 1, 0);
    }
    groups.at(-1)?.push(excerpt);
    used += excerpt.text.length + 1;
  }
  return groups.map((group) => ({
    pages: [...new Set(group.flatMap(({ pages }) => pages))],
    text: group.map(({ text }) => text).join('\n'),
  }));
}

/** Whether the pages print these words, in this order. */
export function isPrinted(quote: string, pages: readonly PageText[]): boolean {
  const words = foldedWords(quote).join(' ');
  return (
    words !== '' && pages.some((page) => ` ${foldedWords(linesOf(page).join(' ')).join(' ')} `.includes(` ${words} `))
  );
}

/** A model's words as they may be stored and shown: one short line. */
export const tidy = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .replace(/^(.{120}).+/u, '$1…');

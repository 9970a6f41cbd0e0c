import type { ParagraphFormat } from './flow.ts';

/** Built-in styles keep their English names in the file, except in RTF and files from older or other programs. */
const HEADING =
  /^(?:heading|titre|überschrift|título|titolo|kop|rubrik|nagłówek|заголовок|عنوان|标题|標題|見出し|제목) ?([1-9])(?:,|$)/;
const LIST = /^list (?:bullet|number)(?: ([2-5]))?$/;
const QUOTE = /^((intense )?quote|quotations?|block ?(text|quot(e|ation)))$/;
const CODE = /^(source ?code|code( ?block)?|html preformatted|preformatted( text)?)$/;
const INLINE_CODE = /^(verbatim ?char|html (code|typewriter|keyboard)|source text|teletype|(inline )?code( ?char)?)$/;

/** What the name of a word processor's paragraph style says of its paragraphs. */
export function formatOfStyleName(styleName: string): ParagraphFormat {
  const name = styleName.trim().toLowerCase();
  const level = name === 'title' ? 1 : HEADING.exec(name)?.[1];
  if (level) return { heading: Number(level) };
  // A subtitle is often based on the title.
  if (name === 'subtitle') return { heading: 0 };
  const list = LIST.exec(name);
  if (list) return { listDepth: Number(list[1] ?? 1) - 1 };
  if (QUOTE.test(name)) return { role: 'quote' };
  return CODE.test(name) ? { role: 'code' } : {};
}

export const isCodeStyleName = (name: string): boolean => INLINE_CODE.test(name.toLowerCase());

/** Word's outline levels run from 0 to 8, and 9 is body text. */
export const formatOfOutlineLevel = (level: number | undefined): ParagraphFormat =>
  level === undefined ? {} : { heading: level >= 0 && level < 9 ? level + 1 : 0 };

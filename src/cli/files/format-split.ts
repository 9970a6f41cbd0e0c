import { styleText } from 'node:util';
import {
  type BookSplit,
  type Chapter,
  type ChapterType,
  isChapterType,
  type SplitMethod,
} from '../../splitting/book/book-split.ts';
import { plural } from '../terminal/plural.ts';
import { printable } from '../terminal/printable.ts';

export interface Detail {
  readonly explain?: boolean;
  readonly subheadings?: boolean;
}

const SOURCES: Readonly<Record<SplitMethod, string>> = {
  OUTLINE: 'from the outline',
  TOC: 'from the printed contents',
  HEADER_SCAN: 'from the headings on the pages',
  HEURISTIC: 'as equal parts',
  FULL_DOC: 'the whole file',
  MANUAL: 'as asked',
};

const TYPE_NAMES: Readonly<Record<ChapterType, string>> = {
  CHAPTER: 'Chapter',
  LESSON: 'Lesson',
  SURAH: 'Surah',
  UNIT: 'Unit',
  FRONT_MATTER: 'Front matter',
  APPENDIX: 'Appendix',
  BACK_MATTER: 'Back matter',
};

const paint = (style: 'bold' | 'dim' | 'yellow', text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export const range = (first: string | number | null, last: string | number | null): string =>
  [...new Set([first, last])].filter((end) => end !== null).join('–');

/** The chapter tree as a table. Titles come last, so that right-to-left ones leave the columns in place. */
export function formatSplit(name: string, split: BookSplit, detail: Detail): string {
  const sections = [
    [paint('bold', printable(name)), summary(split)],
    table(split, detail),
    list('In the contents, but not found in the book:', split.failedEntries),
    detail.explain ? candidates(split) : [],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function summary({ chapters, pageCount, language, method, status }: BookSplit): string {
  const flagged = chapters.filter(({ needsReview }) => needsReview).length;
  const facts = [
    `${plural(chapters.filter(({ type }) => isChapterType(type)).length, 'chapter')}, ${SOURCES[method]}`,
    pageCount !== null && plural(pageCount, 'page'),
    language !== 'und' && language,
    status,
    flagged > 0 && paint('yellow', `${flagged} to review (!)`),
  ];
  return facts.filter(Boolean).join(' · ');
}

function cellsOf({ span, printedPageStart, printedPageEnd, confidence, needsReview }: Chapter): string[] {
  return [
    span.kind === 'pages' ? range(span.pageStart, span.pageEnd) : range(span.blockStart + 1, span.blockEnd + 1),
    range(printedPageStart, printedPageEnd),
    `${confidence.toFixed(2)}${needsReview ? ' !' : ''}`,
  ];
}

function nameOf({ type, number, title }: Chapter): string {
  const label = number === null ? TYPE_NAMES[type] : `${TYPE_NAMES[type]} ${number}`;
  return title === '' || title === label ? label : `${label}: ${printable(title)}`;
}

function table({ chapters, pageCount }: BookSplit, detail: Detail): string[] {
  if (chapters.length === 0) return [];
  const header = pageCount === null ? ['Blocks', '', 'Confidence'] : ['Pages', 'Printed', 'Confidence'];
  const rows = chapters.map(cellsOf);
  const widths = header.map((title, i) =>
    rows.reduce((width, row) => Math.max(width, row[i]?.length ?? 0), title.length),
  );
  const align = (cells: readonly string[]): string =>
    widths.map((width, i) => (width ? (cells[i] ?? '').padEnd(width + 2) : '')).join('');
  const lastChild = new Map(chapters.map(({ parent }, i) => [parent, i]));

  const lines = chapters.flatMap((chapter, i) => {
    const [branch, trunk] =
      chapter.parent === null ? ['', ''] : lastChild.get(chapter.parent) === i ? ['└─ ', '   '] : ['├─ ', '│  '];
    const notes = [
      ...(detail.explain || chapter.needsReview ? chapter.reasons.map((reason) => `(${reason})`) : []),
      ...(detail.subheadings
        ? chapter.subheadings.map(({ title, depth }) => `${'  '.repeat(depth - 1)}· ${title}`)
        : []),
    ];
    const line = `${align(rows[i] ?? [])}${branch}${nameOf(chapter)}`;
    return [
      chapter.needsReview ? paint('yellow', line) : line,
      ...notes.map((note) => `${align([])}${trunk}  ${paint('dim', printable(note))}`),
    ];
  });
  return [paint('dim', `${align(header)}Title`), ...lines];
}

const list = (title: string, items: readonly string[]): string[] =>
  items.length > 0 ? [paint('bold', title), ...items.map((item) => `  ${printable(item)}`)] : [];

const candidates = (split: BookSplit): string[] =>
  list(
    'Candidates weighed:',
    split.candidates.flatMap(({ page, text, accepted, evidenceFor, evidenceAgainst }) => [
      `${accepted ? 'taken   ' : 'rejected'}  page ${page}: ${text}`,
      ...evidenceFor.map((evidence) => `          + ${evidence}`),
      ...evidenceAgainst.map((evidence) => `          - ${evidence}`),
    ]),
  );

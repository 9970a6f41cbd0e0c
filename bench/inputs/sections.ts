import { Writer } from './writer.ts';

/** About a page of a report. A workbook has only the rows, and a presentation only the text. */
export interface Section {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly rows: readonly (string | number)[][];
}

/** The last words of every document, by which to know that all of it was read. */
export const LAST_WORDS = 'Here it ends';

export function sectionsOf(count: number): Section[] {
  const writer = new Writer(0);
  const ending = (i: number): string[] => (i === count - 1 ? [LAST_WORDS] : []);
  const rowOf = (name: string): Section['rows'][number] => [
    name,
    writer.words(5),
    writer.below(1000),
    writer.below(1e6) / 100,
  ];
  return Array.from({ length: count }, (_, i) => ({
    title: writer.title(),
    paragraphs: [...Array.from({ length: 5 }, () => `${writer.words(50)}.`), ...ending(i)],
    rows: [...Array.from({ length: 4 }, () => writer.words(2)), ...ending(i)].map(rowOf),
  }));
}

export const allRows = (sections: readonly Section[]): Section['rows'][number][] =>
  sections.flatMap(({ rows }) => rows);

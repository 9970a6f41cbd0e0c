import { z } from 'zod';
import type { TableAnswer } from '../extraction/answers/table-answer.ts';
import type { TableShape } from '../extraction/column.ts';
import type { PageText } from '../extraction/page-text.ts';
import { inParts, packed } from './excerpts.ts';
import type { Ask } from './fit-window.ts';
import { FAULTS } from './question.ts';

const ROWS = {
  DOCUMENT: 'Give exactly one row, for the document as a whole.',
  LINE_ITEM:
    'Give one row for each line item, in order, and none for a subtotal, a total or an amount carried forward. A value of the whole document, such as its number, goes into every row.',
};

const taskFor = ({
  rowPer,
  columns,
}: TableShape): string => `Read this document, or this part of one, into a table. ${ROWS[rowPer]}
Answer {"rows": [{"page", "values"}]}: "page" is the number of the page that the row starts on, and "values" has a key for each column.
Copy each value as a string, exactly as printed. Do not convert, compute or guess: give null where the text does not print it.
The columns: ${JSON.stringify(columns.map(({ name, type, description, labels }) => ({ name, type, description, labels })))}`;

/** A long document is asked about in parts, with nothing left out. */
export async function answerTable(
  room: number,
  ask: Ask,
  pages: readonly PageText[],
  table: TableShape,
): Promise<TableAnswer> {
  const values = z.object(Object.fromEntries(table.columns.map(({ name }) => [name, z.string().nullable()])));
  const answer = z.object({ rows: z.array(z.object({ page: z.int().nullable(), values })) });
  const parts: TableAnswer[] = [];
  const excerpts = pages.flatMap((page) => inParts(page, room));
  for (const { pages: numbers, text } of packed(excerpts, room)) {
    const { answer: given, fault } = await ask({ task: taskFor(table), text, answer });
    const where = numbers.length > 1 ? `pages ${numbers[0]} to ${numbers.at(-1)}` : `page ${numbers[0]}`;
    parts.push({
      rows: given?.rows ?? [],
      flags: fault ? [`The model's answer for ${where} ${FAULTS[fault]}.`] : [],
    });
  }
  return { rows: parts.flatMap(({ rows }) => rows), flags: parts.flatMap(({ flags }) => flags) };
}

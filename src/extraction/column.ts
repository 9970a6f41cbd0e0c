import { RE2JS } from 're2js';
import { z } from 'zod';

export const COLUMN_TYPES = ['TEXT', 'NUMBER', 'MONEY', 'CURRENCY', 'DATE', 'BOOLEAN'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

export const ROW_PERS = ['DOCUMENT', 'LINE_ITEM'] as const;
export type RowPer = (typeof ROW_PERS)[number];

const MAX_COLUMNS = 100;
/** Matching costs the pattern's compiled size times the text's length, and `(a{30}){30}` is short but large. */
const MAX_PATTERN_STEPS = 1000;

const patternSchema = z
  .string()
  .min(1)
  .max(300)
  .superRefine((pattern, context) => {
    try {
      if (RE2JS.compile(pattern).programSize() > MAX_PATTERN_STEPS)
        context.addIssue('It repeats too much. Shorten it.');
    } catch (error) {
      context.addIssue(`${(error as Error).message}. Patterns are RE2: no look-around and no back-references.`);
    }
  });

const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .refine((name) => !(name in Object.prototype), 'This name is reserved. Choose another.');

export const columnSchema = z.strictObject({
  /** Only a table has use for it. */
  id: nameSchema.optional(),
  name: nameSchema,
  type: z.enum(COLUMN_TYPES),
  description: z.string().trim().max(1000).default(''),
  /** A missing value is flagged. */
  required: z.boolean().default(false),
  /** Printed beside or above the value. They outrank what the name and the description suggest. */
  labels: z.array(z.string().trim().min(1).max(100)).max(50).default([]),
  /** What the value looks like, in RE2, which runs in linear time. Its first group, if it has one, is the value. */
  pattern: patternSchema.nullable().default(null),
});

export interface Column extends z.infer<typeof columnSchema> {
  /** Newest first. They still say what to look for where the present name does not. */
  readonly formerNames?: readonly string[];
}

export const columnsSchema = z
  .array(columnSchema)
  .min(1)
  .max(MAX_COLUMNS)
  .refine(
    (columns) => new Set(columns.map(({ name }) => name)).size === columns.length,
    'Two columns share a name. Rename one.',
  );

/** What extraction needs to know of a table. */
export interface TableShape {
  /** In a table of line items, a column that the items lack, such as the order's number, takes the document's value. */
  readonly rowPer: RowPer;
  readonly columns: readonly Column[];
}

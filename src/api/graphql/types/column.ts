import { z } from 'zod';
import { type Column, type ColumnType, columnsSchema, type RowPer } from '../../../extraction/column.ts';
import type { TableColumn } from '../../../store/packets/model.ts';
import { validate, withoutNulls } from '../../../workflows/validate.ts';
import { builder, enumOf } from '../builder.ts';

const ColumnTypeEnum = enumOf<ColumnType>(
  'ColumnType',
  'What a column holds, and how its values are written in JSON.',
  {
    TEXT: 'A string, as printed: leading zeros stay.',
    NUMBER: 'A decimal string, such as "-1234.5".',
    MONEY: 'A decimal string, without its currency.',
    CURRENCY: 'An ISO 4217 code, such as "EUR".',
    DATE: 'A string, YYYY-MM-DD.',
    BOOLEAN: 'True or false.',
  },
);

export const RowPerEnum = enumOf<RowPer>('RowPer', 'What one row of a table stands for.', {
  DOCUMENT: 'A whole document.',
  LINE_ITEM: "A line of the document's table of items. A column that the items lack takes the document's value.",
});

const ABOUT = {
  name: 'Its key in the values of a row, and the first hint at what to look for.',
  type: 'What it holds.',
  description: 'What to look for, in a few words of English, French, German or Arabic.',
  required: 'Whether a missing value is flagged.',
  labels: 'Printed beside or above the value. They outrank what the name and the description suggest.',
  pattern: 'What the value looks like, as an RE2 regular expression. Its first group, if it has one, is the value.',
};

export const ColumnObject = builder.objectRef<TableColumn>('Column').implement({
  description: 'A typed column of a table.',
  fields: (t) => ({
    id: t.exposeString('id', { description: 'It stays when the column is renamed. Unique in its table.' }),
    name: t.exposeString('name', { description: ABOUT.name }),
    type: t.expose('type', { type: ColumnTypeEnum, description: ABOUT.type }),
    description: t.exposeString('description', { description: ABOUT.description }),
    required: t.exposeBoolean('required', { description: ABOUT.required }),
    labels: t.exposeStringList('labels', { description: ABOUT.labels }),
    pattern: t.exposeString('pattern', { nullable: true, description: ABOUT.pattern }),
  }),
});

export const ColumnInput = builder.inputType('ColumnInput', {
  description: 'A typed column of a table.',
  fields: (t) => ({
    id: t.string({
      description:
        "In a table's new revision, an earlier column's id renames that column and keeps its values. Without one, a column goes by its name.",
    }),
    name: t.string({ required: true, description: ABOUT.name }),
    type: t.field({ type: ColumnTypeEnum, required: true, description: ABOUT.type }),
    description: t.string({ description: ABOUT.description }),
    required: t.boolean({ description: ABOUT.required }),
    labels: t.stringList({ description: ABOUT.labels }),
    pattern: t.string({ description: ABOUT.pattern }),
  }),
});

export const columnsOf = (inputs: readonly object[]): Column[] =>
  validate(z.object({ columns: columnsSchema }), { columns: inputs.map(withoutNulls) }).columns;

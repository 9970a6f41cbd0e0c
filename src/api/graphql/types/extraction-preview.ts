import type { Box } from '../../../document/box.ts';
import {
  type ExtractedRow,
  type ExtractedTable,
  type ExtractedValue,
  flagsOf,
  plainValuesOf,
} from '../../../extraction/extracted-row.ts';
import { previewExtraction } from '../../../workflows/extraction/preview-extraction.ts';
import { withUpload } from '../../../workflows/files/upload.ts';
import { builder } from '../builder.ts';
import { ColumnInput, columnsOf, RowPerEnum } from './column.ts';

export const BoxType = builder.objectRef<Box>('Box').implement({
  description: 'A rectangle, in points from the top left corner of the page as it is shown.',
  fields: (t) => ({
    left: t.exposeFloat('left', { description: 'Its left edge.' }),
    top: t.exposeFloat('top', { description: 'Its top edge.' }),
    right: t.exposeFloat('right', { description: 'Its right edge.' }),
    bottom: t.exposeFloat('bottom', { description: 'Its bottom edge.' }),
  }),
});

const ExtractedValueType = builder.objectRef<ExtractedValue & { column: string }>('ExtractedValue').implement({
  description: 'Where one value of a row comes from.',
  fields: (t) => ({
    column: t.exposeString('column', { description: "The column's name." }),
    text: t.exposeString('text', { nullable: true, description: 'As printed; null where nothing was found.' }),
    page: t.exposeInt('page', { nullable: true, description: 'Physical and one-based, in the upload.' }),
    box: t.expose('box', { type: BoxType, nullable: true, description: 'Its place on that page.' }),
    flags: t.exposeStringList('flags', { description: 'Why a person should look at it.' }),
  }),
});

const PreviewRowType = builder.objectRef<ExtractedRow>('PreviewRow').implement({
  description: 'A row that extraction would write.',
  fields: (t) => ({
    values: t.field({
      type: 'JSON',
      description: 'By column name, as `ColumnType` describes them; null where not found or ambiguous.',
      resolve: plainValuesOf,
    }),
    sources: t.field({
      type: [ExtractedValueType],
      description: 'Where each value comes from, in the order of the columns.',
      resolve: ({ values }) => Object.entries(values).map(([column, value]) => ({ ...value, column })),
    }),
    flags: t.stringList({ description: 'Why a person should look at the row or its values.', resolve: flagsOf }),
    needsReview: t.boolean({ description: 'Whether it has any flag.', resolve: (row) => flagsOf(row).length > 0 }),
  }),
});

const PreviewType = builder.objectRef<ExtractedTable>('ExtractionPreview').implement({
  description: 'What would be extracted from a document.',
  fields: (t) => ({
    rows: t.expose('rows', { type: [PreviewRowType], description: 'One for a document, or one for each line item.' }),
    flags: t.exposeStringList('flags', { description: 'Why there are no rows, or some may be missing.' }),
  }),
});

const PreviewInput = builder.inputType('PreviewExtractionInput', {
  description: 'A document, and the table to read it into.',
  fields: (t) => ({
    file: t.field({ type: 'File', required: true, description: 'A PDF that holds one document.' }),
    password: t.string({ description: 'Opens a locked PDF. It is not kept.' }),
    columns: t.field({ type: [ColumnInput], required: true, description: 'At most 100.' }),
    rowPer: t.field({ type: RowPerEnum, description: 'DOCUMENT by default.' }),
    useModel: t.boolean({ description: "Asks the operator's language model in place of the built-in engine." }),
  }),
});

builder.mutationField('previewExtraction', (t) =>
  t.field({
    type: PreviewType,
    description: 'Extracts one document as a run would, and stores nothing. Role: READER.',
    args: { input: t.arg({ type: PreviewInput, required: true, description: 'What to extract.' }) },
    async resolve(_root, { input: { file, password, columns, rowPer, useModel } }, { services, viewer, hangUp }) {
      const table = { columns: columnsOf(columns), rowPer: rowPer ?? 'DOCUMENT', useModel: useModel ?? false };
      return withUpload({ services, viewer, hangUp }, { file, password }, (upload) =>
        previewExtraction(services, viewer.projectId, upload, table, hangUp),
      );
    },
  }),
);

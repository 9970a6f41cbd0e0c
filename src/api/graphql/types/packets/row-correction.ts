import { toGlobalId } from '../../../../store/ids.ts';
import { listCorrections, type RowCorrection } from '../../../../store/packets/corrections.ts';
import type { RowChange } from '../../../../store/packets/model.ts';
import { builder, enumOf } from '../../builder.ts';
import { connectionOf } from '../../connection.ts';
import { loadCorrection, loadTable } from '../../loaders.ts';
import { nestedPages, type PageArgs } from '../../pages.ts';
import { ReferenceType } from '../refs.ts';
import { RowType, TableType } from './refs.ts';
import { columnNamesIn } from './row.ts';
import { PageSpanType } from './section-cut.ts';

type Kind = Exclude<RowChange['kind'], 'REKEYING'>;

const KindEnum = enumOf<Kind>('RowCorrectionKind', 'What a person said of a row.', {
  VALUE: 'What one of its values is.',
  PARENT: 'Which row it belongs to.',
  APPROVAL: 'That it is right as it stood.',
  REJECTION: 'That it is to be left out.',
});

const CorrectionType = builder.objectRef<RowCorrection>('RowCorrection').implement({
  description: 'What a person said of a row. It belongs to the upload, and is laid over whatever is extracted from it.',
  fields: (t) => ({
    id: t.id({
      description: 'Opaque, and unique in the service.',
      resolve: ({ id }) => toGlobalId('RowCorrection', id),
    }),
    kind: t.field({ type: KindEnum, description: 'What was said.', resolve: ({ change }) => change.kind as Kind }),
    table: t.field({
      type: TableType,
      nullable: true,
      description: "The row's table; null once that is deleted.",
      resolve: ({ tableId }, _args, context) => loadTable(context, tableId),
    }),
    pages: t.field({
      type: [PageSpanType],
      description: "The pages of the row's section at the time.",
      resolve: ({ subject }) => subject.spans,
    }),
    position: t.int({ description: "The row's `position` at the time.", resolve: ({ subject }) => subject.position }),
    column: t.string({
      nullable: true,
      description: "For a value, its column's present name.",
      resolve: async ({ tableId, change }, _args, context) =>
        change.kind === 'VALUE' ? ((await columnNamesIn(context, tableId)).get(change.column) ?? change.name) : null,
    }),
    value: t.string({
      nullable: true,
      description: 'For a value, what the person gave, as text; null where they emptied it.',
      resolve: ({ change }) => (change.kind === 'VALUE' ? change.value?.toString() : null),
    }),
    text: t.string({
      nullable: true,
      description: 'For a value, the print that it had been read from.',
      resolve: ({ subject, change }) => (change.kind === 'VALUE' ? subject.sources[change.column]?.text : null),
    }),
    keyName: t.exposeString('keyName', { description: 'The name that the API key which did it had.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When.' }),
  }),
});

const CorrectionConnection = connectionOf(CorrectionType, 'corrections');

builder.objectField(ReferenceType, 'corrections', (t) =>
  t.field({
    type: CorrectionConnection,
    description: 'All that people have said of its rows, newest first, whether or not a row bears it now.',
    args: t.arg.connectionArgs(),
    resolve: nestedPages<RowCorrection, PageArgs>('referenceId', listCorrections),
  }),
);

builder.objectField(RowType, 'unplacedCorrections', (t) =>
  t.field({
    type: [CorrectionType],
    description: 'Corrections that may be about it, and could not be applied. They hold it until a person has looked.',
    resolve: async ({ unplaced }, _args, context) =>
      (await Promise.all(unplaced.map(({ id }) => loadCorrection(context, id)))).flatMap((found) => found ?? []),
  }),
);

import type { DataTable, TableRevision } from '../../../../store/packets/data-tables.ts';
import type { Row } from '../../../../store/packets/rows.ts';
import type { Segment } from '../../../../store/segments.ts';
import { builder } from '../../builder.ts';
import { connectionOf } from '../../connection.ts';

// These types refer to one another, so they are named here and get their fields in their own files.

export const SectionType = builder.objectRef<Segment>('Section');
export const TableType = builder.objectRef<DataTable>('Table');
export const TableRevisionType = builder.objectRef<TableRevision>('TableRevision');
export const RowType = builder.objectRef<Row>('Row');

export const SectionConnection = connectionOf(SectionType, 'sections');
export const RowConnection = connectionOf(RowType, 'rows');

import { pipeline } from 'node:stream/promises';
import { fromGlobalId } from '../../store/ids.ts';
import { exportRows, rowsAsCsv, rowsAsJsonLines } from '../../workflows/exports/export-rows.ts';
import { refuse } from '../../workflows/validate.ts';
import type { KeyedExchange, Route } from './route.ts';
import { dispositionOf } from './send-file.ts';

const FORMATS = [
  { extension: 'csv', contentType: 'text/csv; charset=utf-8', write: rowsAsCsv },
  { extension: 'jsonl', contentType: 'application/jsonl; charset=utf-8', write: rowsAsJsonLines },
];

function filterIn({ searchParams }: URL): object {
  try {
    return Object(JSON.parse(searchParams.get('filter') ?? '{}'));
  } catch {
    return refuse('`filter` must be JSON, in the form of the GraphQL input RowFilter.');
  }
}

export const ROW_EXPORT_ROUTES: readonly Route[] = FORMATS.map(({ extension, contentType, write }) => ({
  method: 'GET',
  path: `/tables/:id/rows.${extension}`,
  access: 'READER',
  async handle({ params, url, viewer, services, response }: KeyedExchange) {
    const rows = await exportRows(services, viewer.projectId, fromGlobalId('Table', params.id ?? ''), filterIn(url));
    response.writeHead(200, {
      'content-type': contentType,
      'content-disposition': dispositionOf(`${rows.tableName.replace(/[/\\]/g, '-')}.${extension}`, 'attachment'),
    });
    await pipeline(write(rows), response);
  },
}));

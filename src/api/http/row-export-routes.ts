import { pipeline } from 'node:stream/promises';
import { fromGlobalId } from '../../store/ids.ts';
import { CSV, exportRows, JSON_LINES } from '../../workflows/exports/export-rows.ts';
import { refuse } from '../../workflows/validate.ts';
import type { KeyedExchange, Route } from './route.ts';
import { dispositionOf } from './send-file.ts';

const FORMATS = [
  { extension: 'csv', contentType: 'text/csv; charset=utf-8', format: CSV },
  { extension: 'jsonl', contentType: 'application/jsonl; charset=utf-8', format: JSON_LINES },
];

function filterIn({ searchParams }: URL): object {
  try {
    return Object(JSON.parse(searchParams.get('filter') ?? '{}'));
  } catch {
    return refuse('`filter` must be JSON, in the form of the GraphQL input RowFilter.');
  }
}

export const ROW_EXPORT_ROUTES: readonly Route[] = FORMATS.map(({ extension, contentType, format }) => ({
  method: 'GET',
  path: `/tables/:id/rows.${extension}`,
  access: 'READER',
  async handle({ params, url, viewer, services, intake, response }: KeyedExchange) {
    const rows = await exportRows(services, viewer.projectId, fromGlobalId('Table', params.id ?? ''), filterIn(url));
    const file = await intake.setAside((write) => rows.writeAs(format, write));
    response.writeHead(200, {
      'content-length': file.size,
      'content-type': contentType,
      'content-disposition': dispositionOf(`${rows.tableName.replace(/[/\\]/g, '-')}.${extension}`, 'attachment'),
    });
    await pipeline(file.pieces(), response);
  },
}));

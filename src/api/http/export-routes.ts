import { pipeline } from 'node:stream/promises';
import { fromGlobalId } from '../../store/ids.ts';
import { requireReference } from '../../store/references.ts';
import { everyReference, type References } from '../../workflows/exports/every-reference.ts';
import { exportChapters } from '../../workflows/exports/export-chapters.ts';
import { exportChunks } from '../../workflows/exports/export-chunks.ts';
import type { KeyedExchange, Route } from './route.ts';
import { dispositionOf } from './send-file.ts';

const EXPORTS = [
  { name: 'chunks.jsonl', contentType: 'application/jsonl; charset=utf-8', write: exportChunks },
  { name: 'chapters.zip', contentType: 'application/zip', write: exportChapters },
];

/** The reference that the path names or, where it names none, all of the project's. */
async function referencesOf({ params, viewer, services }: KeyedExchange): Promise<References> {
  if (!params.id) return everyReference(services.db, viewer.projectId);
  return [await requireReference(services.db, viewer.projectId, fromGlobalId('Reference', params.id))];
}

export const EXPORT_ROUTES: readonly Route[] = EXPORTS.flatMap(({ name, contentType, write }) =>
  [`/exports/${name}`, `/references/:id/${name}`].map((path) => ({
    method: 'GET',
    path,
    access: 'READER',
    async handle(exchange: KeyedExchange) {
      const references = await referencesOf(exchange);
      exchange.response.writeHead(200, {
        'content-type': contentType,
        'content-disposition': dispositionOf(name, 'attachment'),
      });
      await pipeline(write(exchange.services, references), exchange.response);
    },
  })),
);

import { FascicleError } from '../../document/fascicle-error.ts';
import type { TableShape } from '../../extraction/column.ts';
import type { ExtractedTable } from '../../extraction/extracted-row.ts';
import { ModelUnavailable } from '../../model/model.ts';
import { newId } from '../../store/ids.ts';
import { recordUsage } from '../../store/usage.ts';
import type { Upload } from '../files/upload.ts';
import type { Services } from '../services.ts';
import { extractTables } from './extract-tables.ts';

/** Extracts an upload as one document. Nothing is kept but the count of pages and tokens. */
export async function previewExtraction(
  services: Services,
  projectId: string,
  upload: Upload,
  { useModel, ...table }: TableShape & { readonly useModel: boolean },
  signal: AbortSignal,
): Promise<ExtractedTable> {
  const file = { ...upload, id: newId() };
  const { tables, usage } = await extractTables(
    services,
    projectId,
    file,
    { tables: [table], useModel },
    { signal },
  ).catch((error) => {
    // A run would try again later. A preview's caller is told why, and can.
    throw error instanceof ModelUnavailable
      ? new FascicleError('LIMIT_EXCEEDED', `${error.message} Try again later.`)
      : error;
  });
  await recordUsage(services.db, projectId, usage);
  return tables[0] as ExtractedTable;
}

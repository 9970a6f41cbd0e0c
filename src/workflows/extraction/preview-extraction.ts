import type { TableShape } from '../../extraction/column.ts';
import type { ExtractedTable } from '../../extraction/extracted-row.ts';
import { newId } from '../../store/ids.ts';
import { recordUsage } from '../../store/usage.ts';
import type { Upload } from '../files/upload.ts';
import type { Services } from '../services.ts';
import { extractTables } from './extract-tables.ts';
import { explainOutage } from './use-model.ts';

/** Extracts an upload as one document. Nothing is kept but the count of pages and tokens. */
export async function previewExtraction(
  services: Services,
  projectId: string,
  upload: Upload,
  { useModel, ...table }: TableShape & { readonly useModel: boolean },
  signal: AbortSignal,
): Promise<ExtractedTable> {
  const file = { ...upload, id: newId(), owner: projectId };
  const { tables, usage } = await extractTables(
    services,
    projectId,
    file,
    { tables: [table], useModel },
    { signal },
  ).catch(explainOutage);
  await recordUsage(services.db, projectId, usage);
  return tables[0] as ExtractedTable;
}

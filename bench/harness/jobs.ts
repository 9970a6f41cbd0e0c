import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import * as api from '../../src/api/generated/operations.ts';
import { ensure } from './case.ts';
import type { Service } from './service.ts';

// What a client asks of a service, each checked for having been done.

export const fileAt = async (path: string): Promise<File> => new File([await readFile(path)], basename(path));

/** With a line appended, which in a PDF is a comment, so that it is no duplicate and nothing is answered from a cache. */
export const unseen = (file: File): File => new File([file, `\n% ${randomUUID()}\n`], file.name);

export async function download(service: Service, path: string, init?: RequestInit): Promise<string> {
  const response = await service.request(path, init);
  const body = await response.text();
  ensure(response.ok && body, `${path} answered ${response.status} ${body}`);
  return body;
}

export const preview = (service: Service, file: File): Promise<api.PreviewSplitMutation['previewSplit']> =>
  service.call(api.PreviewSplitDocument, { input: { file } });

export function parse(service: Service, file: File): Promise<string> {
  const body = new FormData();
  body.set('file', file);
  return download(service, '/file-parser/v1/upload/markdown', { method: 'POST', body });
}

/** Each gives the reference's id. */
export const UPLOADS = {
  GraphQL: async (service: Service, file: File): Promise<string> => (await service.upload(file)).id,
  async REST(service: Service, file: File): Promise<string> {
    const path = `/references?${new URLSearchParams({ filename: file.name })}`;
    return JSON.parse(await download(service, path, { method: 'POST', body: file })).id;
  },
};

export async function untilRun(service: Service, runId: string, expected: api.RunState = 'SUCCEEDED'): Promise<void> {
  for await (const { run } of service.subscribe(api.IngestionProgressDocument, { runId })) {
    if (run.state === expected) return;
    ensure(run.state === 'RUNNING', `A run ended as ${run.state}: ${run.stateReason}`);
  }
  throw new Error('A subscription ended before its run.');
}

export interface Ingested {
  readonly referenceId: string;
  readonly runId: string;
}

/** From the upload to the run's last event. */
export async function ingest(service: Service, file: File, upload = UPLOADS.GraphQL): Promise<Ingested> {
  const referenceId = await upload(service, file);
  const { id: runId } = await service.split(referenceId, { reviewPolicy: 'HOLD_NONE' });
  await untilRun(service, runId);
  return { referenceId, runId };
}

export async function chapterTree(service: Service, referenceId: string): Promise<void> {
  const { chapterTree } = await service.call(api.ChapterTreeDocument, { referenceId });
  ensure(chapterTree.length > 0, 'A book has no chapters.');
}

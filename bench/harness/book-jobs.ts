import type { BookFile } from '../inputs/given.ts';
import { ensure, ensureRead } from './case.ts';
import { parse, preview, unseen } from './jobs.ts';
import type { Service } from './service.ts';

// Jobs whose answers are checked against what the book is known to hold.

export interface LoadedBook extends BookFile {
  readonly file: File;
}

export async function previewBook(service: Service, { path, file, chapters }: LoadedBook): Promise<void> {
  const found = (await preview(service, unseen(file))).totalChapters;
  ensure(
    chapters ? found === chapters : found > 0,
    `${path} has ${chapters ?? 'some'} chapters, and ${found} were found.`,
  );
}

export const parseBook = async (service: Service, { path, file, lastWords }: LoadedBook): Promise<void> =>
  ensureRead(path, await parse(service, unseen(file)), lastWords);

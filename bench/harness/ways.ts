import { readFile } from 'node:fs/promises';
import * as library from '../../src/library/fascicle.ts';
import { COMMANDS, fascicle } from './commands.ts';
import { fileAt, parse } from './jobs.ts';
import type { Service } from './service.ts';
import type { Worker } from './timing.ts';
import { cpuMsOf } from './usage.ts';

/** An interface of ours that makes Markdown of a file. */
export interface Way extends Worker {
  readonly name: string;
  markdownOf(path: string): Promise<string>;
}

/** A call within a process, as the peer's is. */
export const LIBRARY: Way = {
  name: 'library',
  cpuMs: () => cpuMsOf(process.pid),
  markdownOf: async (path) => (await library.parse(await readFile(path), { name: path, blocks: false })).markdown,
};

export const restOf = (service: Service): Way => ({
  name: 'REST',
  cpuMs: () => service.cpuMs(),
  markdownOf: async (path) => parse(service, await fileAt(path)),
});

export const CLI: Way = { ...COMMANDS, name: 'CLI', markdownOf: (path) => fascicle(['parse', path]) };

const MARKDOWN_ONLY = 'mutation ($file: File!) { parseDocument(input: { file: $file }) { markdown } }';

export const graphqlOf = (service: Service): Way => ({
  name: 'GraphQL',
  cpuMs: () => service.cpuMs(),
  markdownOf: async (path) => (await service.call(MARKDOWN_ONLY, { file: await fileAt(path) })).markdown,
});

import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ADMIN_KEY } from '../../test/support/node-process.ts';
import { MAIN } from '../../test/support/run-cli.ts';
import type { Bench } from './case.ts';
import type { Service } from './service.ts';
import type { Worker } from './timing.ts';
import { cpuMsOfCommands } from './usage.ts';

type Variables = Readonly<Record<string, string>>;

/** Whichever commands are run to their end. */
export const COMMANDS: Worker = { cpuMs: cpuMsOfCommands };

/** Gives what a program printed, and fails if it does. */
export async function run(program: string, args: readonly string[], variables: Variables = {}): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...variables };
  return (await promisify(execFile)(program, args, { env, maxBuffer: Infinity })).stdout;
}

export const fascicle = (args: readonly string[], variables?: Variables): Promise<string> =>
  run(process.execPath, [MAIN, ...args], variables);

/** Points a command at a running service. */
export const calling = ({ url }: Service): Variables => ({ FASCICLE_URL: url, FASCICLE_KEY: ADMIN_KEY });

/** An empty folder that lasts as long as the case. */
export async function scratchFolder(bench: Bench): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-'));
  bench.defer(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

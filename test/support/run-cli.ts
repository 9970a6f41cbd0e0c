import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs `fascicle` as a process of its own, with its output in pipes. */
export function runCli(args: readonly string[], { env = {}, input = undefined, main = MAIN } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, [main, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode as number, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

/** An empty folder that lasts as long as the test. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

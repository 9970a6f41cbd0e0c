import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { MAIN } from './run-cli.ts';

export const ADMIN_KEY = 'the-operators-key';

/** Only what the test gives: a developer's own DATABASE_URL must not leak in. */
const environment = (env) => ({
  PATH: process.env.PATH,
  PORT: '0',
  FASCICLE_ADMIN_KEY: ADMIN_KEY,
  FASCICLE_THREADS: '1',
  FASCICLE_DRAIN_SECONDS: '300',
  FASCICLE_LOG_LEVEL: 'debug',
  ...env,
});

/** Starts `fascicle serve` as a process of its own. `under` is a command that becomes the one in its arguments. */
export function launchNode(env, nodeFlags: readonly string[] = [], main = MAIN, under: readonly string[] = []) {
  const [program, ...args] = [...under, process.execPath, ...nodeFlags, main, 'serve'];
  const child = spawn(program, args, { env: environment(env) });
  const exited = once(child, 'close').then(([code, signal]) => code ?? signal);
  const logs: Record<string, unknown>[] = [];
  const lines = new EventEmitter();
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  createInterface(child.stdout).on(
    'line',
    (line) => line.endsWith('}') && lines.emit('line', logs.push(JSON.parse(line))),
  );

  const kill = (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };

  /** Resolves with the `count`th line that has this message. */
  async function logged(message: string, count = 1) {
    for (;;) {
      const line = logs.filter(({ msg }) => msg === message)[count - 1];
      if (line) return line;
      if (!Array.isArray(await Promise.race([once(lines, 'line'), exited])))
        throw new Error(`The node exited: ${stderr}`);
    }
  }
  return { pid: child.pid as number, exited, logs, logged, kill, stderr: () => stderr };
}

type AtEnd = (kill: () => Promise<void>) => unknown;

/** A node that is killed when the test ends, or when `atEnd` sees fit. */
export function spawnNode(env, { main = MAIN, under = [] as string[], atEnd = onTestFinished as AtEnd } = {}) {
  // These processes are short-lived, and optimising their WebAssembly would cost more than it saves.
  const node = launchNode(env, ['--liftoff-only'], main, under);
  atEnd(async () => void (await node.kill()));
  return node;
}

export async function startNode(env, options?: Parameters<typeof spawnNode>[1]) {
  const node = spawnNode(env, options);
  return { ...node, url: (await node.logged('Listening')).url as string };
}

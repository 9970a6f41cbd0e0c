import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { vi } from 'vitest';
import { startService } from '../../src/cli/serve/start-service.ts';
import type { ChapterRequest, RenderedChapter } from '../../src/engine/engine.ts';
import { DEFAULT_ENGINE_OPTIONS } from '../../src/engine/engine-options.ts';
import { loadSettings } from '../../src/settings/settings.ts';
import { generateKey, insertKey } from '../../src/store/api-keys.ts';
import { newId } from '../../src/store/ids.ts';
import type { Role } from '../../src/store/model.ts';
import { createClient } from './client.ts';
import { createTestEnvironment } from './database.ts';

// The engine's limits are by the clock, and a slow machine must not reach them.
Object.assign(DEFAULT_ENGINE_OPTIONS, { pageTimeoutMs: 600_000, taskTimeoutMs: 600_000 });

export type TestService = Awaited<ReturnType<typeof startTestService>>;

/** The whole service in this process, on a free port, with its own database and files. */
export async function startTestService(variables: Record<string, string> = {}) {
  const { env, remove } = await createTestEnvironment();
  const adminKey = generateKey();
  const logged: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => logged.push(line) });
  const settings = loadSettings({ ...env, PORT: '0', FASCICLE_ADMIN_KEY: adminKey, FASCICLE_JOBS: '8', ...variables });
  const { url, services, signInLink, stop } = await startService(settings, log);

  async function clientFor(projectId: string, role: Role) {
    const key = generateKey();
    const keyId = await insertKey(services.db, { projectId, name: role.toLowerCase(), role, key });
    return { ...createClient(url, key), projectId, keyId };
  }

  return {
    url,
    services,
    logged,
    signInLink,
    operator: createClient(url, adminKey),
    clientFor,

    /** An admin of an empty project, so that tests can share the service and see nothing of each other. */
    async newProject() {
      const id = newId();
      await services.db.insertInto('projects').values({ id, name: randomUUID() }).execute();
      return clientFor(id, 'ADMIN');
    },

    /** Runs `hook` after the real engine has rendered each chapter, to hold its result back or to fail it. */
    afterRender(hook: (request: ChapterRequest, rendered: RenderedChapter) => unknown) {
      const { engine } = services;
      if (vi.isMockFunction(engine.renderChapter)) vi.mocked(engine.renderChapter).mockRestore();
      const render = engine.renderChapter;
      return vi.spyOn(engine, 'renderChapter').mockImplementation(async (file, reading, request, control) => {
        const rendered = await render(file, reading, request, control);
        await hook(request, rendered);
        return rendered;
      });
    },

    async blobKeys(projectId: string) {
      const keys: string[] = [];
      for await (const { key } of services.blobs.list(`${projectId}/`)) keys.push(key);
      return keys.sort();
    },

    /** The text of the SQL statements about a project that run during `action`, outside transactions. */
    async statementsDuring(projectId: string, action: () => Promise<unknown>) {
      const spy = vi.spyOn(services.db.getExecutor(), 'executeQuery');
      await action();
      const queries = spy.mock.calls.map(([query]) => query).filter(({ parameters }) => parameters.includes(projectId));
      spy.mockRestore();
      return queries.map(({ sql }) => sql);
    },

    stop: () => stop().then(remove),
  };
}

/** Holds whoever passes until it is opened. */
export function createGate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const gate = {
    waiting: 0,
    open,
    pass() {
      gate.waiting++;
      return opened;
    },
    reachedBy: (count: number) => eventually(() => gate.waiting >= count),
  };
  return gate;
}

export const eventually = <T>(condition: () => T | Promise<T>) =>
  vi.waitUntil(condition, { timeout: 300_000, interval: 20 });

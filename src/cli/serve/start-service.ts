import type { Logger } from 'pino';
import { createApi } from '../../api/create-api.ts';
import { applyCors } from '../../api/http/cors.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { createModel } from '../../model/create-model.ts';
import { openBlobs } from '../../settings/open-blobs.ts';
import type { Settings } from '../../settings/settings.ts';
import { joinStore } from '../../store/blobs/sharers.ts';
import { openDatabase } from '../../store/database/open-database.ts';
import { offerWebhooks } from '../../store/events/record-events.ts';
import { firstStart } from '../../workflows/first-start.ts';
import type { Services } from '../../workflows/services.ts';
import { answerProbe } from './answer-probe.ts';
import { listen } from './listen.ts';
import { createMetrics } from './metrics.ts';
import { startBackground } from './start-background.ts';

export interface RunningService {
  readonly url: string;
  readonly services: Services;
  /** A link that signs the operator in to the console, once. A worker has none. */
  signInLink(): string | undefined;
  /** Drains requests and jobs, then closes everything. */
  stop(): Promise<void>;
}

/** `showAdminKey` is called as soon as a key is made: should the start then fail, it would never be seen again. */
export async function startService(
  settings: Settings,
  log: Logger,
  showAdminKey?: (key: string) => void,
): Promise<RunningService> {
  const store = await openBlobs(settings);
  const engine = createEngine({ threads: settings.threads });
  const database = await openDatabase(settings.database, log).catch(async (error) => {
    await engine.close();
    throw error;
  });

  const drains: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(drains.map((drain) => drain()));
    await engine.close();
    await database.close();
  };

  try {
    const blobs = await joinStore(database.db, store, settings, log);
    const model = settings.model && createModel(settings.model);
    const services: Services = { db: database.db, wakeups: database.wakeups, blobs, engine, model, settings, log };
    const answers = settings.role !== 'worker';
    const adminKey = answers && (await firstStart(database.db, settings.adminKey));
    if (adminKey) showAdminKey?.(adminKey);
    if (settings.webhook) await offerWebhooks(database.db);

    const metrics = createMetrics(database.db);
    const api = answers ? await createApi(services) : null;
    if (api) drains.push(api.close);
    const listener = await listen(settings, {
      upgrade: api?.upgrade,
      handle(request, response) {
        if (answerProbe(request, response, { database, services, registry: metrics.registry })) return;
        metrics.timeRequest(request, response);
        if (!api) response.writeHead(404).end('This node is a worker, and has no API.\n');
        else if (!applyCors(settings.corsOrigins, request, response)) api.handle(request, response);
      },
    });
    drains.push(listener.drain);

    if (settings.role !== 'api') drains.push(startBackground(database, services, metrics).drain);
    return { url: listener.url, services, signInLink: () => api?.signInLink(listener.url), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

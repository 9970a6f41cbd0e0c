import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Registry } from 'prom-client';
import { keyIn } from '../../api/access.ts';
import { findViewer } from '../../store/api-keys.ts';
import { ping } from '../../store/database/ping.ts';
import { sha256 } from '../../store/ids.ts';
import type { Services } from '../../workflows/services.ts';

type Answer = readonly [status: number, text: string];
type Probe = (request: IncomingMessage, services: Services, registry: Registry) => Promise<Answer>;

/** The routes that every node serves, whatever its role. */
const PROBES = new Map<string, Probe>([
  ['/healthz', async () => [200, 'ok\n']],
  ['/readyz', async (_, { db }) => ping(db).then(() => [200, 'ok\n'])],
  [
    '/metrics',
    async (request, services, registry) =>
      (await mayScrape(request, services))
        ? [200, await registry.metrics()]
        : [401, "Send FASCICLE_METRICS_KEY or the operator's key as `Authorization: Bearer`.\n"],
  ],
]);

/** Returns false, and does nothing, where the request is for something else. */
export function answerProbe(
  request: IncomingMessage,
  response: ServerResponse,
  services: Services,
  registry: Registry,
): boolean {
  const probe = PROBES.get(request.url?.split('?')[0] ?? '');
  probe?.(request, services, registry)
    .catch((): Answer => [503, 'The database does not answer.\n'])
    .then(([status, text]) => response.writeHead(status, { 'content-type': registry.contentType }).end(text));
  return probe !== undefined;
}

async function mayScrape(request: IncomingMessage, { db, settings }: Services): Promise<boolean> {
  const key = keyIn(request.headers.authorization);
  if (!key) return false;
  // Hashes are compared, so that the time taken says nothing of the key.
  if (settings.metricsKey && sha256(key) === sha256(settings.metricsKey)) return true;
  return (await findViewer(db, key))?.isOperator ?? false;
}

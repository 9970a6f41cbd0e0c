import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Registry } from 'prom-client';
import { keyIn } from '../../api/access.ts';
import { findViewer } from '../../store/api-keys.ts';
import type { Database } from '../../store/database/database.ts';
import { isReady } from '../../store/database/is-ready.ts';
import { sha256 } from '../../store/ids.ts';
import type { Services } from '../../workflows/services.ts';

type Answer = readonly [status: number, text: string];
type Probe = (request: IncomingMessage, node: ProbedNode) => Promise<Answer>;

interface ProbedNode {
  readonly database: Database;
  readonly services: Services;
  readonly registry: Registry;
}

/** A frozen database gives no error, so a probe waits for it no longer than these. */
const READY_MS = 3_000;
const METRICS_MS = 30_000;

const OK: Answer = [200, 'ok\n'];
const NO_ANSWER: Answer = [503, 'The database does not answer.\n'];
const NOT_READY: Answer = [503, 'The database is read-only, or this node cannot listen to it.\n'];

/** The routes that every node serves, whatever its role. */
const PROBES = new Map<string, Probe>([
  ['/healthz', async () => OK],
  [
    '/readyz',
    (_, { database }) =>
      inTime(
        isReady(database, READY_MS).then((ready) => (ready ? OK : NOT_READY)),
        READY_MS,
      ),
  ],
  ['/metrics', (request, node) => inTime(scrape(request, node), METRICS_MS)],
]);

/** Returns false, and does nothing, where the request is for something else. */
export function answerProbe(request: IncomingMessage, response: ServerResponse, node: ProbedNode): boolean {
  const probe = PROBES.get(request.url?.split('?')[0] ?? '');
  probe?.(request, node)
    .catch(() => NO_ANSWER)
    .then(([status, text]) => response.writeHead(status, { 'content-type': node.registry.contentType }).end(text));
  return probe !== undefined;
}

function inTime(answer: Promise<Answer>, ms: number): Promise<Answer> {
  return Promise.race([answer, sleep(ms, NO_ANSWER, { ref: false })]);
}

async function scrape(request: IncomingMessage, { services, registry }: ProbedNode): Promise<Answer> {
  if (await mayScrape(request, services)) return [200, await registry.metrics()];
  return [401, "Send FASCICLE_METRICS_KEY or the operator's key as `Authorization: Bearer`.\n"];
}

async function mayScrape(request: IncomingMessage, { db, settings }: Services): Promise<boolean> {
  const key = keyIn(request.headers.authorization);
  if (!key) return false;
  // Hashes are compared, so that the time taken says nothing of the key.
  if (settings.metricsKey && sha256(key) === sha256(settings.metricsKey)) return true;
  return (await findViewer(db, key))?.isOperator ?? false;
}

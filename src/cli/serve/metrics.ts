import type { IncomingMessage, ServerResponse } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Db } from '../../store/database/database.ts';
import type { Outcome } from '../../store/queue/attempt.ts';
import { countJobs } from '../../store/queue/backlog.ts';
import { METERS, totalUsage } from '../../store/usage.ts';

const SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 300];

export interface Metrics {
  readonly registry: Registry;
  timeRequest(request: IncomingMessage, response: ServerResponse): void;
  noteAttempt(task: string, outcome: Outcome, seconds: number): void;
}

export function createMetrics(db: Db): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'fascicle_request_seconds',
    help: "This node's HTTP requests, by the first segment of their path.",
    labelNames: ['route', 'status'],
    buckets: SECONDS,
    registers,
  });
  const attempts = new Histogram({
    name: 'fascicle_attempt_seconds',
    help: "This node's attempts at jobs.",
    labelNames: ['task', 'outcome'],
    buckets: SECONDS,
    registers,
  });
  new Gauge({
    name: 'fascicle_jobs',
    help: 'Unfinished jobs, across all nodes.',
    labelNames: ['task', 'state'],
    registers,
    async collect(): Promise<void> {
      const counts = await countJobs(db).finally(() => this.reset());
      for (const { count, ...labels } of counts) this.set(labels, count);
    },
  });
  new Counter({
    name: 'fascicle_usage_total',
    help: 'Metered usage, across all nodes and projects.',
    labelNames: ['meter'],
    registers,
    async collect(): Promise<void> {
      const usage = await totalUsage(db, null).finally(() => this.reset());
      for (const meter of METERS) this.inc({ meter }, usage[meter]);
    },
  });

  return {
    registry,
    timeRequest(request, response) {
      const stop = requests.startTimer();
      response.once('close', () => {
        // A refused request may have any path, and each label value is kept for good.
        const served = response.headersSent && response.statusCode < 400 && request.method !== 'OPTIONS';
        stop({
          route: (served && /^\/[a-z-]*(?=[/?]|$)/.exec(request.url ?? '')?.[0]) || 'other',
          status: response.statusCode,
        });
      });
    },
    noteAttempt: (task, outcome, seconds) => attempts.observe({ task, outcome }, seconds),
  };
}

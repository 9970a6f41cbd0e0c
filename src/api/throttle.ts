import { FascicleError } from '../document/fascicle-error.ts';

const MINUTE_MS = 60_000;

export class TooManyRequests extends FascicleError {
  readonly retryAfterSeconds: number;

  constructor(requestsPerMinute: number, retryAfterSeconds: number) {
    super(
      'LIMIT_EXCEEDED',
      `This project may make ${requestsPerMinute} requests a minute. Try again in ${retryAfterSeconds} s.`,
    );
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Each project's recent requests on this node. They leak away at the allowed rate. */
const buckets = new Map<string, { readonly level: number; readonly at: number }>();

/** Counts a request, or refuses it. A project may spend a minute's allowance at once. */
export function throttle(projectId: string, requestsPerMinute: number, now = performance.now()): void {
  const perMs = requestsPerMinute / MINUTE_MS;
  const { level: before, at } = buckets.get(projectId) ?? { level: 0, at: now };
  const level = Math.max(0, Math.min(before, requestsPerMinute) - (now - at) * perMs) + 1;
  if (level > requestsPerMinute) {
    throw new TooManyRequests(requestsPerMinute, Math.ceil((level - requestsPerMinute) / perMs / 1000));
  }
  buckets.set(projectId, { level, at: now });
}

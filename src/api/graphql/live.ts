import { FascicleError } from '../../document/fascicle-error.ts';
import { isKeyActive } from '../../store/api-keys.ts';
import type { Context } from './context.ts';

/** A revoked key hears nothing that happens later than this. */
const KEY_CHECK_MS = 5_000;

/**
 * A subscription's source. A generator that waits for news cannot be stopped from outside, so it is given a signal, which
 * aborts when the subscriber leaves.
 */
export function live<Event>(
  { services, viewer, hangUp }: Context,
  follow: (signal: AbortSignal) => AsyncGenerator<Event, void>,
): AsyncIterableIterator<Event> {
  const left = new AbortController();
  const leave = (): void => left.abort();

  async function* whileAllowed(): AsyncGenerator<Event, void> {
    let checkedAt = Date.now();
    if (hangUp.aborted) return;
    hangUp.addEventListener('abort', leave, { signal: left.signal });
    try {
      for await (const event of follow(left.signal)) {
        if (Date.now() - checkedAt > KEY_CHECK_MS) {
          checkedAt = Date.now();
          if (!(await isKeyActive(services.db, viewer.keyId)))
            throw new FascicleError('UNAUTHENTICATED', 'This API key has been revoked.');
        }
        yield event;
      }
    } finally {
      leave();
    }
  }

  const events = whileAllowed();
  return {
    next: () => events.next(),
    return() {
      leave();
      return events.return();
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

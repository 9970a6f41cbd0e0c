import { FascicleError } from '../../document/fascicle-error.ts';
import { findViewerByHash, keyTopic } from '../../store/api-keys.ts';
import { readOnWake } from '../../workflows/progress/read-on-wake.ts';
import type { Context } from './context.ts';

/**
 * A subscription's source. A generator that waits for news cannot be stopped from outside, so it is given a signal, which
 * aborts when the subscriber leaves, or when its key is revoked or replaced on any node.
 */
export function live<Event>(
  { services, viewer, hangUp }: Context,
  follow: (signal: AbortSignal) => AsyncGenerator<Event, void>,
): AsyncIterableIterator<Event> {
  const left = new AbortController();
  const leave = (): void => left.abort();
  let revoked = false;

  async function watchKey(): Promise<void> {
    const lookUp = (): Promise<unknown> => findViewerByHash(services.db, viewer.keyHash);
    for await (const holder of readOnWake(services, keyTopic(viewer.keyId), left.signal, lookUp)) {
      revoked = !holder;
      if (revoked) return leave();
    }
  }

  async function* whileAllowed(): AsyncGenerator<Event, void> {
    if (hangUp.aborted) return;
    hangUp.addEventListener('abort', leave, { signal: left.signal });
    watchKey().catch(leave);
    try {
      for await (const event of follow(left.signal)) {
        if (revoked) break;
        yield event;
      }
      if (revoked) throw new FascicleError('UNAUTHENTICATED', 'This API key has been revoked or replaced.');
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

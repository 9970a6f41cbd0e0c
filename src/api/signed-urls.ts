import { createHmac, timingSafeEqual } from 'node:crypto';
import { validate as isUuid } from 'uuid';
import { FascicleError } from '../document/fascicle-error.ts';
import { liveHashesOf, type Viewer } from '../store/api-keys.ts';
import type { Db } from '../store/database/database.ts';

const HOUR = 3600;

/** A signed URL stands in for a key, for one file and for a while, and dies with that key. */
export interface UrlSigner {
  /** The path with its query. It lasts from one to two hours, and stays the same for one, so that browsers can cache. */
  sign(path: string, holder: Pick<Viewer, 'keyId' | 'keyHash'>, now?: number): string;
  check(url: URL): Promise<void>;
}

function forbid(message: string): never {
  throw new FascicleError('FORBIDDEN', message);
}

export function createUrlSigner(db: Db, secret: string): UrlSigner {
  // The hash is signed, and not the id, since the operator's key keeps its id when it is replaced.
  const signatureOf = (path: string, expires: number, keyHash: string): string =>
    createHmac('sha256', secret).update(`${path}\n${expires}\n${keyHash}`).digest('base64url');
  return {
    sign(path, { keyId, keyHash }, now = Date.now()) {
      const expires = (Math.floor(now / 1000 / HOUR) + 2) * HOUR;
      return `${path}?expires=${expires}&holder=${keyId}&signature=${signatureOf(path, expires, keyHash)}`;
    },
    async check({ pathname, searchParams }) {
      const keyId = searchParams.get('holder') ?? '';
      if (!isUuid(keyId)) forbid('This URL is not signed. Use file URLs just as the API gave them.');
      const expires = Number(searchParams.get('expires'));
      if (expires * 1000 < Date.now()) forbid('This URL has expired. Ask the API for a new one.');
      const given = Buffer.from(searchParams.get('signature') ?? '');
      const isSignedFor = (keyHash: string): boolean => {
        const wanted = Buffer.from(signatureOf(pathname, expires, keyHash));
        return given.length === wanted.length && timingSafeEqual(given, wanted);
      };
      if (!(await liveHashesOf(db, keyId)).some(isSignedFor))
        forbid('This URL has been changed, or the key that asked for it no longer works. Ask the API for a new one.');
    },
  };
}

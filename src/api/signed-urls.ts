import { createHmac, timingSafeEqual } from 'node:crypto';
import { FascicleError } from '../document/fascicle-error.ts';

const HOUR = 3600;

/** A signed URL stands in for a key, for one file and for a while. */
export interface UrlSigner {
  /** The path with its query. It lasts from one to two hours, and stays the same for one, so that browsers can cache. */
  sign(path: string, now?: number): string;
  check(url: URL): void;
}

export function createUrlSigner(secret: string): UrlSigner {
  const signatureOf = (path: string, expires: number): string =>
    createHmac('sha256', secret).update(`${path}\n${expires}`).digest('base64url');
  return {
    sign(path, now = Date.now()) {
      const expires = (Math.floor(now / 1000 / HOUR) + 2) * HOUR;
      return `${path}?expires=${expires}&signature=${signatureOf(path, expires)}`;
    },
    check({ pathname, searchParams }) {
      const expires = Number(searchParams.get('expires'));
      const given = Buffer.from(searchParams.get('signature') ?? '');
      const wanted = Buffer.from(signatureOf(pathname, expires));
      if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
        throw new FascicleError('FORBIDDEN', 'This URL is not signed. Use file URLs just as the API gave them.');
      }
      if (expires * 1000 < Date.now())
        throw new FascicleError('FORBIDDEN', 'This URL has expired. Ask the API for a new one.');
    },
  };
}

import { randomBytes } from 'node:crypto';
import { FascicleError } from '../../document/fascicle-error.ts';
import { generateKey, setConsoleKey } from '../../store/api-keys.ts';
import { sha256 } from '../../store/ids.ts';
import { keyIn } from '../access.ts';
import type { Route } from '../http/route.ts';
import { sendJson } from '../http/send.ts';

const CODE_LIFE_MS = 3_600_000;

export interface SignIn {
  readonly route: Route;
  /** The console's address with a new code. The code is in the fragment, which a browser sends to no server. */
  linkTo(url: string): string;
}

/**
 * The operator's key is not kept, so a link cannot carry it, and a browser's history should not. A link has a code
 * instead, which only this process knows, and which the console trades once for a key of the operator's.
 */
export function createSignIn(): SignIn {
  const expiries = new Map<string, number>();
  return {
    linkTo(url) {
      const code = randomBytes(18).toString('base64url');
      expiries.set(sha256(code), Date.now() + CODE_LIFE_MS);
      return `${url}/#sign-in=${code}`;
    },
    route: {
      method: 'POST',
      path: '/sign-in',
      access: 'PUBLIC',
      async handle({ request, response, services }) {
        const hash = sha256(keyIn(request.headers.authorization) ?? '');
        const expiry = expiries.get(hash) ?? 0;
        expiries.delete(hash);
        if (expiry < Date.now()) {
          throw new FascicleError(
            'UNAUTHENTICATED',
            'That link has been used, or is over an hour old. Paste a key, or restart the service for a new link.',
          );
        }
        const key = generateKey();
        await setConsoleKey(services.db, key);
        response.setHeader('cache-control', 'no-store');
        sendJson(response, 200, { key });
      },
    },
  };
}

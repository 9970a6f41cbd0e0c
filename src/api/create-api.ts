import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { sharedSecret } from '../store/secrets.ts';
import { createRunWatcher } from '../workflows/progress/watch-run.ts';
import type { Services } from '../workflows/services.ts';
import { CONSOLE_ROUTES } from './console/console-routes.ts';
import { createSignIn } from './console/sign-in.ts';
import { createSeats } from './graphql/answers/seats.ts';
import { createGraphQL } from './graphql/create-yoga.ts';
import { graphqlRoutes } from './graphql/graphql-routes.ts';
import { serveWebSockets } from './graphql/web-sockets.ts';
import type { Route } from './http/route.ts';
import { createRouter } from './http/router.ts';
import { ROUTES } from './http/routes.ts';
import { createUrlSigner } from './signed-urls.ts';

export interface Api {
  /** Every route that `handle` answers. */
  readonly routes: readonly Route[];
  handle(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** A link to the console at `url` that signs the operator in, once. */
  signInLink(url: string): string;
  /** Closes the WebSockets, and waits no longer for clients that do not read. */
  close(): Promise<void>;
}

export async function createApi(services: Services): Promise<Api> {
  const signer = createUrlSigner(services.db, await sharedSecret(services.db, 'signed-urls'));
  const shared = { services, signer, watchRun: createRunWatcher(services), seats: createSeats() };
  const yoga = createGraphQL(services);
  const signIn = createSignIn();
  const routes = [...graphqlRoutes(yoga, shared), ...ROUTES, ...CONSOLE_ROUTES, signIn.route];
  const webSockets = serveWebSockets(yoga, shared);
  return {
    routes,
    signInLink: signIn.linkTo,
    handle: createRouter(services, signer, routes),
    upgrade: webSockets.upgrade,
    close() {
      shared.seats.hurry();
      return webSockets.close();
    },
  };
}

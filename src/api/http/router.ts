import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Services } from '../../workflows/services.ts';
import { authenticate, authorise } from '../access.ts';
import type { UrlSigner } from '../signed-urls.ts';
import { createIntakes } from './bodies/intake.ts';
import type { Route } from './route.ts';
import { sendProblem } from './send.ts';
import { TooManyRequests } from './status-error.ts';

/** Made once: the stack of an error made at the hang-up would keep the request, and its file, as long as the signal. */
const HUNG_UP = new DOMException('The caller hung up.', 'AbortError');

function hangUpOf(response: ServerResponse): AbortSignal {
  const hangUp = new AbortController();
  response.once('close', () => response.writableFinished || hangUp.abort(HUNG_UP));
  return hangUp.signal;
}

export function createRouter(services: Services, signer: UrlSigner, routes: readonly Route[]): RequestListener {
  const openIntake = createIntakes(services.settings);
  const patterns = routes.map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replaceAll('.', '\\.').replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
  }));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(request.url ?? '', 'http://localhost');
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const match = url && patterns.find(({ route, pattern }) => route.method === method && pattern.test(url.pathname));
    response.setHeader('x-content-type-options', 'nosniff');
    try {
      if (!match) throw new FascicleError('NOT_FOUND', 'No route has this method and path. GraphQL is at /graphql.');
      const { route, pattern } = match;
      const params = pattern.exec(url.pathname)?.groups ?? {};
      const exchange = { request, response, url, services, params, hangUp: hangUpOf(response) };
      if (route.access === 'SIGNED_URL') await signer.check(url);
      if (route.access === 'SIGNED_URL' || route.access === 'PUBLIC') return await route.handle(exchange);
      const viewer = authorise(await authenticate(services.db, request.headers.authorization), route.access);
      const intake = openIntake(request, viewer.projectId, exchange.hangUp);
      await route.handle({ ...exchange, viewer, intake }).finally(intake.close);
    } catch (err) {
      const hungUp = request.socket.destroyed && !response.errored;
      if (!(err instanceof FascicleError) && !hungUp)
        services.log.error({ err, route: match?.route.path }, 'A request failed');
      if (err instanceof TooManyRequests) response.setHeader('retry-after', err.retryAfterSeconds);
      // Cutting the connection is the only way left to say that a stream is incomplete.
      if (response.headersSent) response.destroy();
      else (match?.route.onError ?? sendProblem)(err, response);
    }
  }

  return (request, response) => void answer(request, response);
}

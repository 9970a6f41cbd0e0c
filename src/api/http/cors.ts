import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * Lets pages of the listed origins, and of no others, read the response. Returns true where the request was a preflight,
 * which is then answered. Credentials are never allowed: keys travel in a header, not in cookies.
 */
export function applyCors(origins: readonly string[], request: IncomingMessage, response: ServerResponse): boolean {
  const {
    origin,
    'access-control-request-method': method,
    'access-control-request-headers': headers,
  } = request.headers;
  const preflight = request.method === 'OPTIONS' && method !== undefined;

  if (origins.length > 0) response.setHeader('vary', 'origin');
  if (origin && (origins.includes(origin) || origins.includes('*'))) {
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-expose-headers', '*');
    if (preflight) {
      response.setHeader('access-control-allow-methods', 'GET, HEAD, POST, PUT');
      response.setHeader('access-control-allow-headers', headers ?? 'authorization');
      response.setHeader('access-control-max-age', 7200);
    }
  }
  if (preflight) response.writeHead(204).end();
  return preflight;
}

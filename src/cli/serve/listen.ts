import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { LARGEST_HEAD, refuseUnparsed } from '../../api/http/refuse-unparsed.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Settings } from '../../settings/settings.ts';

/** Longer than a load balancer's usual minute, or it would send a request down a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;

/** Node's five minutes would cut off a large book on a slow line. */
const UPLOAD_MS = 3_600_000;

/**
 * Node takes any request that offers an upgrade away from the routes, and Java's client offers HTTP/2 with every one.
 * Node 20 has no `shouldUpgradeCallback`, but decides by this property.
 */
class WebSocketUpgradesOnly extends IncomingMessage {
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

const SERVER_OPTIONS = {
  IncomingMessage: WebSocketUpgradesOnly,
  keepAliveTimeout: KEEP_ALIVE_MS,
  requestTimeout: UPLOAD_MS,
  maxHeaderSize: LARGEST_HEAD,
};

export interface Handlers {
  readonly handle: RequestListener;
  readonly upgrade?: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

export interface Listener {
  readonly url: string;
  /** Takes no more connections, lets requests finish, and cuts subscriptions so that their clients go to another node. */
  drain(): Promise<void>;
}

export async function listen({ port, host, drainMs }: Settings, { handle, upgrade }: Handlers): Promise<Listener> {
  const answering = new Set<ServerResponse>();
  const server = createServer(SERVER_OPTIONS, (request, response) => {
    if (!server.listening) response.setHeader('connection', 'close');
    answering.add(response);
    response.once('close', () => answering.delete(response));
    handle(request, response);
  });
  if (upgrade) server.on('upgrade', upgrade);
  server.on('clientError', (error, socket) => {
    const isMidAnswer = [...answering].some((response) => response.socket === socket && response.headersSent);
    if (isMidAnswer) socket.destroy();
    else refuseUnparsed(error, socket);
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'it is in use' : (cause as Error).message;
    throw new FascicleError('CONFLICT', `Cannot listen on ${host} port ${port}: ${reason}. Set PORT or HOST.`, {
      cause,
    });
  }

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain(): Promise<void> {
      server.close();
      const deadline = setTimeout(() => server.closeAllConnections(), drainMs);
      for (const response of answering) if (isEventStream(response)) response.destroy();
      for (const response of answering) await new Promise((resolve) => response.once('close', resolve));
      clearTimeout(deadline);
      server.closeAllConnections();
    },
  };
}

function isEventStream(response: ServerResponse): boolean {
  return String(response.getHeader('content-type')).startsWith('text/event-stream');
}

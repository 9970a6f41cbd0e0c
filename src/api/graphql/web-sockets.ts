import { setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs, ExecutionResult } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Services } from '../../workflows/services.ts';
import { authenticate } from '../access.ts';
import { LARGEST_OPERATION } from '../http/bodies/limits.ts';
import { originOf } from '../http/origin.ts';
import { TooManyRequests } from '../http/status-error.ts';
import type { Context, SharedContext } from './context.ts';
import { maskError, type Yoga } from './create-yoga.ts';

type Executor = (args: ExecutionArgs) => Promise<ExecutionResult>;

interface Connection {
  readonly connectionParams?: Readonly<Record<string, unknown>>;
  readonly extra: { readonly request: IncomingMessage };
}

export interface WebSockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

/** A browser cannot set a WebSocket's headers, so the key may come with the protocol's first message. */
const authorizationOf = ({ connectionParams, extra }: Connection): unknown =>
  connectionParams?.authorization ?? connectionParams?.Authorization ?? extra.request.headers.authorization;

/** A project over its rate is let in, to be told so: a client that is forbidden does not come back. */
async function mayConnect({ db }: Services, connection: Connection): Promise<boolean> {
  try {
    await authenticate(db, authorizationOf(connection));
    return true;
  } catch (error) {
    if (error instanceof FascicleError) return error instanceof TooManyRequests;
    throw new Error('Could not check the key.');
  }
}

/** The graphql-ws protocol, through the same plugins as HTTP. */
export function serveWebSockets(yoga: Yoga, shared: SharedContext): WebSockets {
  const { services } = shared;
  const server = new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: LARGEST_OPERATION });
  const hangUps = new WeakMap<Connection, AbortController>();
  const executorsOf = (args: ExecutionArgs): { execute: Executor; subscribe: Executor } => args.rootValue as never;

  const { dispose } = useServer(
    {
      execute: (args) => executorsOf(args).execute(args),
      subscribe: (args) => executorsOf(args).subscribe(args),
      onConnect: (connection) => mayConnect(services, connection),
      onClose: (connection) => hangUps.get(connection)?.abort(),
      async onSubscribe(connection, _id, params) {
        try {
          const hangUp = hangUps.get(connection) ?? new AbortController();
          hangUps.set(connection, hangUp);
          setMaxListeners(0, hangUp.signal);
          // Checked for each operation: a connection can outlive its key.
          const viewer = await authenticate(services.db, authorizationOf(connection));
          const context: Context = {
            ...shared,
            viewer,
            origin: originOf(connection.extra.request),
            hangUp: hangUp.signal,
          };
          const { schema, parse, validate, contextFactory, execute, subscribe } = yoga.getEnveloped({
            ...context,
            params,
          });
          const document = parse(params.query);
          const errors = validate(schema, document);
          if (errors.length > 0) return errors;
          const { operationName, variables: variableValues } = params;
          return {
            schema,
            document,
            operationName,
            variableValues,
            contextValue: await contextFactory(),
            rootValue: { execute, subscribe },
          };
        } catch (error) {
          return [maskError(services, error)];
        }
      },
    },
    server,
  );

  return {
    upgrade: (request, socket, head) =>
      server.handleUpgrade(request, socket, head, (client) => server.emit('connection', client, request)),
    close: async () => dispose(),
  };
}

import { once, setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ExecutionArgs, type GraphQLError, getOperationAST } from 'graphql';
import { CloseCode, handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { FascicleError } from '../../document/fascicle-error.ts';
import { DATABASE_DOWN, isDatabaseDown } from '../../store/database/database-down.ts';
import { authenticate } from '../access.ts';
import { LARGEST_OPERATION } from '../http/bodies/limits.ts';
import { originOf } from '../http/origin.ts';
import { TooManyRequests } from '../http/status-error.ts';
import { pacedPiecesOf, type Result } from './answers/make-answers.ts';
import { pauseIfDue } from './answers/time-slices.ts';
import type { RequestContext, SharedContext } from './context.ts';
import { maskError, type Yoga } from './create-yoga.ts';
import { checkJsonSize } from './json-size.ts';
import { type Line, openLine } from './web-socket-line.ts';

/** graphql-ws clients come back after the first two, and never after its own 4500. */
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const TOO_BIG = 1009;

/** How long a client has to return a close. */
const CLOSING_MS = 1000;

/** A subscription keeps its message for life. Each counts as at least `LEAST_KEPT`, so there are 1,000 at most. */
const MOST_KEPT = 4_000_000;
const LEAST_KEPT = 4000;

/** graphql-ws writes each result in one go, so results are sent past it, and it is given an empty one, which is dropped. */
const SENT = {};
const isSent = (message: string): boolean => message.endsWith('"type":"next","payload":{}}');

type Executor = (args: ExecutionArgs) => Promise<Result>;

interface Client {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
  readonly line: Line;
  readonly hangUp: AbortSignal;
  /** The message that graphql-ws has just been handed. */
  message: Message | null;
  kept: number;
}

interface Message {
  readonly length: number;
  setAside(): void;
  /** What to undo when it has been dealt with. */
  readonly atEnd: (() => void)[];
}

interface Connection {
  readonly connectionParams?: Readonly<Record<string, unknown>>;
  readonly extra: Client;
}

interface Operation {
  readonly execute: Executor;
  readonly subscribe: Executor;
  readonly message: Message;
}

export interface WebSockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

/** A browser cannot set a WebSocket's headers, so the key may come with the protocol's first message. */
const authorizationOf = ({ connectionParams, extra }: Connection): unknown =>
  connectionParams?.authorization ?? connectionParams?.Authorization ?? extra.request.headers.authorization;

const operationOf = (args: ExecutionArgs): Operation => args.rootValue as Operation;

/** A subscription does not hold up the messages after it, and is bounded by what it keeps instead. */
function keepOpen(client: Client, message: Message): void {
  const size = Math.max(message.length, LEAST_KEPT);
  if (client.kept + size > MOST_KEPT) {
    const limit = 'A WebSocket may have 1,000 subscriptions open, of 4 MB in all. End one, or open another socket.';
    throw new FascicleError('LIMIT_EXCEEDED', limit);
  }
  client.kept += size;
  message.atEnd.push(() => {
    client.kept -= size;
  });
}

/** The graphql-ws protocol, through the same plugins as HTTP. */
export function serveWebSockets(yoga: Yoga, shared: SharedContext): WebSockets {
  const { services } = shared;

  /** A project over its rate is let in, to be told so. */
  async function mayConnect(connection: Connection): Promise<boolean> {
    try {
      await authenticate(services.db, authorizationOf(connection));
      return true;
    } catch (error) {
      if (error instanceof FascicleError) return error instanceof TooManyRequests;
      throw error;
    }
  }

  async function prepare(connection: Connection, params: SubscribePayload): Promise<ExecutionArgs | GraphQLError[]> {
    const { request, hangUp } = connection.extra;
    const message = connection.extra.message as Message;
    // Checked for each operation: a connection can outlive its key.
    const viewer = await authenticate(services.db, authorizationOf(connection));
    await pauseIfDue(viewer.projectId);
    const context: RequestContext = { ...shared, viewer, origin: originOf(request), hangUp, socket: request.socket };
    const { schema, parse, validate, contextFactory, execute, subscribe } = yoga.getEnveloped({ ...context, params });
    const document = parse(params.query);
    const errors = validate(schema, document);
    if (errors.length > 0) return errors;
    const { operationName, variables: variableValues } = params;
    if (getOperationAST(document, operationName)?.operation === 'subscription') keepOpen(connection.extra, message);
    const rootValue: Operation = { execute, subscribe, message };
    return { schema, document, operationName, variableValues, contextValue: await contextFactory(), rootValue };
  }

  const protocol = makeServer<Connection['connectionParams'], Client>({
    execute: (args) => operationOf(args).execute(args),
    subscribe: (args) => operationOf(args).subscribe(args),
    onConnect: mayConnect,
    onSubscribe: (connection, _id, params) =>
      prepare(connection, params).catch((error) => {
        if (isDatabaseDown(error)) throw error;
        return [maskError(services, error)];
      }),
    onOperation({ extra: { socket } }, _id, _params, args, outcome) {
      const { message } = operationOf(args);
      if (Symbol.asyncIterator in outcome) return message.setAside();
      const { answer, errors } = outcome as Result;
      message.atEnd.push(() => answer?.close());
      // A client sends again whatever was open at a close, and a mutation may have been carried out.
      const mayRepeat = getOperationAST(args.document, args.operationName)?.operation !== 'mutation';
      if (mayRepeat && errors?.some(({ extensions }) => extensions.code === 'UNAVAILABLE'))
        socket.close(TRY_AGAIN_LATER, DATABASE_DOWN);
    },
    async onNext({ extra: { line } }, id, _params, _args, result) {
      await line.send(pacedPiecesOf(result, `{"id":${JSON.stringify(id)},"type":"next","payload":`, '}'));
      return SENT;
    },
  });

  function closeFor(socket: WebSocket, err: unknown): void {
    if (isDatabaseDown(err)) return void socket.close(TRY_AGAIN_LATER, DATABASE_DOWN);
    // A reason may take 123 bytes.
    if (err instanceof FascicleError) return void socket.close(TOO_BIG, err.message.slice(0, 120));
    services.log.error({ err }, 'A WebSocket failed');
    socket.close(CloseCode.InternalServerError, 'A fault in the service. Its log has the cause.');
  }

  function serve(socket: WebSocket, request: IncomingMessage): void {
    const hangUp = new AbortController();
    setMaxListeners(0, hangUp.signal);
    const line = openLine(socket);
    const client: Client = { socket, request, line, hangUp: hangUp.signal, message: null, kept: 0 };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) => (isSent(text) ? undefined : line.send([text])),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          line.onMessage(async (text, setAside) => {
            const message: Message = { length: text.length, setAside, atEnd: [] };
            try {
              checkJsonSize(text);
              // graphql-ws calls `onSubscribe` before it waits for anything.
              client.message = message;
              await handle(text);
            } catch (error) {
              closeFor(socket, error);
            } finally {
              for (const undo of message.atEnd) undo();
            }
          }),
      },
      client,
    );
    socket.once('close', (code, reason) => {
      hangUp.abort();
      closed(code, String(reason)).catch((error) => closeFor(socket, error));
    });
  }

  const server = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: LARGEST_OPERATION,
    handleProtocols,
    autoPong: false,
    // One message a turn of the event loop, however many came at once.
    allowSynchronousEvents: false,
  });

  return {
    upgrade: (request, socket, head) => server.handleUpgrade(request, socket, head, serve),
    async close() {
      for (const socket of server.clients) socket.close(GOING_AWAY, 'Going away');
      const deadline = setTimeout(() => {
        for (const socket of server.clients) socket.terminate();
      }, CLOSING_MS);
      server.close();
      await once(server, 'close');
      clearTimeout(deadline);
    },
  };
}

import { originOf } from '../http/origin.ts';
import type { KeyedExchange, Route } from '../http/route.ts';
import { publicError, sendJson } from '../http/send.ts';
import type { SharedContext } from './context.ts';
import type { Yoga } from './create-yoga.ts';
import { readOperation } from './read-operation.ts';

/** The key is checked before a byte of the body is read. Mutations check their own roles. */
export function graphqlRoutes(yoga: Yoga, shared: SharedContext): Route[] {
  return (['GET', 'POST'] as const).map((method) => ({
    method,
    path: '/graphql',
    access: 'READER',
    async handle(exchange: KeyedExchange) {
      const { request, response, viewer, hangUp } = exchange;
      const operation = await readOperation(exchange);
      const context = { ...shared, viewer, origin: originOf(request), hangUp, socket: request.socket, ...operation };
      await yoga.handle(request, response, context);
    },
    onError(error, response) {
      const { status, code, message } = publicError(error);
      sendJson(response, status, { errors: [{ message, extensions: { code } }] });
    },
  }));
}

import type { IncomingMessage } from 'node:http';
import { FascicleError } from '../../document/fascicle-error.ts';
import { originOf } from '../http/origin.ts';
import { statedLengthOf, tooLarge } from '../http/read-body.ts';
import type { KeyedExchange, Route } from '../http/route.ts';
import { publicError, sendJson } from '../http/send.ts';
import type { SharedContext } from './context.ts';
import { LARGEST_OPERATION, type Yoga } from './create-yoga.ts';
import { isMultipart, readMultipart } from './shared-uploads.ts';

function checkSize(request: IncomingMessage, maxFileBytes: number): void {
  const size = statedLengthOf(request);
  if (size > maxFileBytes + LARGEST_OPERATION) throw tooLarge(maxFileBytes);
  if (size > LARGEST_OPERATION && !isMultipart(request)) {
    throw new FascicleError(
      'LIMIT_EXCEEDED',
      'An operation may take 4 MB at most. Send a file as a multipart request.',
    );
  }
}

/** The key is checked before a byte of the body is read. Mutations check their own roles. */
export function graphqlRoutes(yoga: Yoga, shared: SharedContext): Route[] {
  return (['GET', 'POST'] as const).map((method) => ({
    method,
    path: '/graphql',
    access: 'READER',
    async handle({ request, response, viewer, hangUp }: KeyedExchange) {
      const { maxFileBytes } = shared.services.settings;
      checkSize(request, maxFileBytes);
      const multipartBody = await readMultipart(request, maxFileBytes, LARGEST_OPERATION);
      const context = { ...shared, viewer, origin: originOf(request), hangUp, multipartBody };
      await yoga.handle(request, response, context);
    },
    onError(error, response) {
      const { status, code, message } = publicError(error);
      sendJson(response, status, { errors: [{ message, extensions: { code } }] });
    },
  }));
}

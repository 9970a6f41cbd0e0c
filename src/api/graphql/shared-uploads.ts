import type { IncomingMessage } from 'node:http';
import type { Plugin } from 'graphql-yoga';
import { readBody } from '../http/read-body.ts';

export const isMultipart = ({ headers }: IncomingMessage): boolean =>
  /^multipart\//i.test(headers['content-type'] ?? '');

/** A multipart request's body, in shared memory. Null for any other request, which is left for Yoga to read. */
export async function readMultipart(
  request: IncomingMessage,
  maxBytes: number,
  overhead: number,
): Promise<Buffer | null> {
  if (request.method !== 'POST' || !isMultipart(request)) return null;
  const { buffer, length } = await readBody(request, maxBytes, overhead);
  return Buffer.from(buffer, 0, length);
}

/** Has Yoga parse the body that was read. Its files are then views of it, where a streamed body would be held thrice. */
export const useSharedUploads = (): Plugin<object, { multipartBody?: Buffer | null }> => ({
  onRequest({ request: { url, method, headers, signal }, serverContext, fetchAPI, setRequest }) {
    const body = serverContext.multipartBody;
    if (body) setRequest(new fetchAPI.Request(url, { method, headers, signal, body: body as Buffer<ArrayBuffer> }));
  },
});

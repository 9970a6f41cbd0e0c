import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { LINGER_MS, problemOf } from './send.ts';
import { StatusError } from './status-error.ts';

/** Room for the largest metadata and title in a URL, where one character can take nine bytes. */
export const LARGEST_HEAD = 160 * 1024;

function refusalOf({ code }: NodeJS.ErrnoException): StatusError {
  if (code === 'HPE_HEADER_OVERFLOW') {
    const message = `The URL and the headers may take ${LARGEST_HEAD / 1024} KB together. Send less metadata in the URL, or a long operation by POST.`;
    return new StatusError(431, 'LIMIT_EXCEEDED', message);
  }
  return code === 'ERR_HTTP_REQUEST_TIMEOUT'
    ? new StatusError(408, 'LIMIT_EXCEEDED', 'The request took too long to arrive. Send it again.')
    : new StatusError(400, 'BAD_USER_INPUT', 'The request is not valid HTTP/1.1. Percent-encode its URL.');
}

/** Answers a request that Node could not read, to which Node itself would give a status and no reason. */
export function refuseUnparsed(error: Error, socket: Duplex): void {
  // The error comes again with each piece that the client goes on sending.
  if (!socket.writable) return;
  const problem = problemOf(refusalOf(error));
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'connection: close',
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`);
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}

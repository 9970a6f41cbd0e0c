import type { IncomingMessage } from 'node:http';

/** The service's address as this caller reaches it. A false header misleads nobody but its sender. */
export function originOf({ headers }: IncomingMessage): string {
  const first = (header: string | string[] | undefined): string | undefined => header?.toString().split(',')[0]?.trim();
  const scheme = first(headers['x-forwarded-proto']) === 'https' ? 'https' : 'http';
  return URL.parse(`${scheme}://${first(headers['x-forwarded-host']) ?? headers.host}`)?.origin ?? '';
}

import type { IncomingMessage } from 'node:http';

/** The password sent with a locked file. Node reads a header's bytes as Latin-1, and clients send UTF-8. */
export function passwordOf({ headers }: IncomingMessage): string | undefined {
  const password = headers['x-document-password'];
  return password ? Buffer.from(String(password), 'latin1').toString() : undefined;
}

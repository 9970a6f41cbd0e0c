import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { refuse } from '../../workflows/validate.ts';

/** RFC 8187's form, for clients that send only ASCII. */
const ENCODED = /^UTF-8''(.*)$/i;

/** The password sent with a locked file. curl sends a header in UTF-8; browsers, Node and Python send Latin-1. */
export function passwordOf({ headers }: IncomingMessage): string | undefined {
  const bytes = Buffer.from(String(headers['x-document-password'] ?? ''), 'latin1');
  const text = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
  const encoded = ENCODED.exec(text)?.[1];
  try {
    return (encoded === undefined ? text : decodeURIComponent(encoded)) || undefined;
  } catch {
    return refuse("x-document-password: what follows UTF-8'' must be percent-encoded UTF-8, as in UTF-8''caf%C3%A9.");
  }
}

/** The few messages of PostgreSQL's wire protocol that the bridge reads or writes. Each is a tag, a length and a body. */
const HEADER_BYTES = 5;

/** What a client sends. Its first message has no tag, so the first byte of its length stands for one. */
export const FROM_CLIENT = { startup: '\0', query: 'Q', parse: 'P', bind: 'B', close: 'C', sync: 'S', end: 'X' };
export const FROM_SERVER = { authentication: 'R', ready: 'Z', error: 'E', notification: 'A' };

export function tagOf(message: Uint8Array): string {
  return String.fromCharCode(message[0] ?? 0);
}

export const bodyOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer =>
  Buffer.from(buffer, byteOffset + HEADER_BYTES, length - HEADER_BYTES);

/** The body's NUL-ended strings, from `skip` bytes in. */
export function stringsOf(message: Uint8Array, skip = 0): string[] {
  return bodyOf(message).toString('utf8', skip).split('\0');
}

export function* messagesIn(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

export function encode(tag: string, body: string, more: Uint8Array = new Uint8Array()): Buffer {
  const message = Buffer.concat([Buffer.from(`${tag}\0\0\0\0${body}`), more]);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

export const simpleQuery = (text: string): Buffer => encode(FROM_CLIENT.query, `${text}\0`);

export const AUTHENTICATION_OK = encode(FROM_SERVER.authentication, '\0\0\0\0');
export const READY_AND_IDLE = encode(FROM_SERVER.ready, 'I');
export const EMPTY_QUERY = simpleQuery('');
export const ROLLBACK = simpleQuery('rollback');

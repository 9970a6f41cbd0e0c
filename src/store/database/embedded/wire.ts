/** The few messages of PostgreSQL's wire protocol that the bridge reads or writes. Each is a tag, a length and a body. */
const HEADER_BYTES = 5;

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

export const AUTHENTICATION_OK = encode('R', '\0\0\0\0');
export const READY_AND_IDLE = encode('Z', 'I');
export const EMPTY_QUERY = encode('Q', '\0');
export const ROLLBACK = encode('Q', 'rollback\0');

import { RawJson } from './raw-json.ts';

const PIECE_SIZE = 2 ** 16;

const isHighSurrogate = (code: number): boolean => code >= 0xd800 && code < 0xdc00;

function* slicesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_SIZE;
    if (isHighSurrogate(text.charCodeAt(end - 1))) end--;
    yield text.slice(start, end);
  }
}

const isShort = (value: unknown): boolean =>
  typeof value === 'string' ? value.length <= PIECE_SIZE : typeof value !== 'object' || value === null;

/** Plain data as JSON, between `head` and `tail`. Each piece is small, and is written only when it is asked for. */
export function* jsonPieces(data: unknown, head = '', tail = ''): Generator<Uint8Array, void> {
  let pending = head;

  function flush(): Uint8Array {
    const piece = Buffer.from(pending);
    pending = '';
    return piece;
  }

  function* write(value: unknown): Generator<Uint8Array, void> {
    if (typeof value === 'string') {
      pending += '"';
      for (const slice of slicesOf(value)) {
        pending += JSON.stringify(slice).slice(1, -1);
        yield flush();
      }
      pending += '"';
    } else if (!(value instanceof RawJson)) {
      yield* writeMembers(value as object);
    } else if (typeof value.text === 'string') {
      pending += value.text;
    } else {
      yield flush();
      for (let at = 0; at < value.text.length; at += PIECE_SIZE) yield value.text.subarray(at, at + PIECE_SIZE);
    }
  }

  function* writeMembers(value: object): Generator<Uint8Array, void> {
    const isList = Array.isArray(value);
    let comma = '';
    pending += isList ? '[' : '{';
    for (const [key, member] of isList ? value.entries() : Object.entries(value)) {
      if (member === undefined) continue;
      pending += isList ? comma : `${comma}${JSON.stringify(key)}:`;
      comma = ',';
      if (isShort(member)) pending += JSON.stringify(member);
      else yield* write(member);
      if (pending.length >= PIECE_SIZE) yield flush();
    }
    pending += isList ? ']' : '}';
  }

  yield* write(data);
  pending += tail;
  yield flush();
}

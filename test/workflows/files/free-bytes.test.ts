import { expect, test } from 'vitest';
import { freeBytes } from '../../../src/workflows/files/free-bytes.ts';

test('arrays with buffers of their own are emptied', () => {
  const arrays = [Uint8Array.of(1, 2), Uint8Array.of(3)];
  freeBytes(arrays);
  expect(arrays.map(({ buffer }) => buffer.byteLength)).toEqual([0, 0]);
});

test('several views of one buffer are freed together', () => {
  const whole = Uint8Array.of(1, 2, 3);
  freeBytes([whole.subarray(0, 1), whole.subarray(1)]);
  expect(whole.buffer.byteLength).toBe(0);
});

test('shared memory is left as it is, and what comes with it is still freed', () => {
  const book = new Uint8Array(new SharedArrayBuffer(3)).fill(7);
  const own = Uint8Array.of(1);
  freeBytes([book.subarray(1), own]);
  expect([...book]).toEqual([7, 7, 7]);
  expect(own.buffer.byteLength).toBe(0);
});

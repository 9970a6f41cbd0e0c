import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonPieces } from '../../../src/api/http/json-pieces.ts';
import { RawJson } from '../../../src/api/http/raw-json.ts';

const written = (value: unknown) => Buffer.concat([...jsonPieces(value)]).toString();

it('writes what JSON.stringify does', () => {
  const sameAsWhole = (value: unknown) => void expect(written({ value })).toBe(JSON.stringify({ value }));
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), sameAsWhole), { seed: 1 });
  for (const start of ['', 'a']) sameAsWhole([`${start}${'🌊'.repeat(70_000)}"\n\ud800`, { left: undefined }]);
});

it('keeps its pieces small, and JSON that is written already as it is', () => {
  const list = Array(100_000).fill('river');
  const raw = JSON.stringify(list);
  const value = [list, raw, new RawJson(Buffer.from(raw)), new RawJson('{}')];
  expect(Math.max(...Array.from(jsonPieces(value), ({ length }) => length))).toBeLessThan(200_000);
  expect(JSON.parse(written(value))).toEqual([list, raw, list, {}]);
});

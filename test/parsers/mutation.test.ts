import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { buildZip } from '../builders/archive.ts';
import { everyFormat } from '../builders/every-format.ts';
import { parse } from '../support/parse.ts';

const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    bytes: fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constant(Uint8Array.of(255, 255, 255, 127))),
  }),
  { minLength: 1, maxLength: 8 },
);
type Edits = { at: number; bytes: Uint8Array }[];

/** Each edit overwrites bytes, or with none cuts the file short. */
function mutate(original: Uint8Array, changes: Edits) {
  let result = Buffer.from(original);
  for (const { at, bytes } of changes) {
    if (bytes.length === 0 && changes.length === 1) result = result.subarray(0, at % result.length);
    else Buffer.from(bytes).copy(result, at % (result.length || 1));
  }
  return result;
}

/** A checksum stops most damage to an archive, so its entries are damaged before they are packed too. */
function mutateEntry(archive: Uint8Array, index: number, changes: Edits) {
  const entries = Object.entries(unzipSync(archive));
  return buildZip(
    Object.fromEntries(
      entries.map(([name, content], i) => [name, i === index % entries.length ? mutate(content, changes) : content]),
    ),
  );
}

test.each(Object.entries(everyFormat()))(
  'a mutated .%s file ends in a result or a named error',
  async (extension, original) => {
    const isArchive = original[0] === 0x50;
    const property = fc.asyncProperty(edits, fc.option(fc.noBias(fc.nat()), { freq: 4 }), async (changes, entry) => {
      const bytes = isArchive && entry !== null ? mutateEntry(original, entry, changes) : mutate(original, changes);
      const outcome = await parse(extension, bytes).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FascicleError);
      else expect(renderMarkdown(outcome.blocks)).not.toMatch(/\0|\p{Surrogate}/u);
    });
    await fc.assert(property, { seed: 5, numRuns: 100 });
  },
);

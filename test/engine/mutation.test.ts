import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { createEngine } from '../../src/engine/create-engine.ts';
import { withPdf } from '../builders/read-pdf.ts';
import { textImages } from '../builders/text-image.ts';
import { variedPdf } from '../builders/varied-pdf.ts';
import { edits, mutate, mutateValues, mutationRuns, oddValues } from '../support/mutate.ts';
import { sourceFile } from '../support/source-file.ts';

const engine = createEngine({ threads: 1, pageTimeoutMs: 300_000, taskTimeoutMs: 300_000 });
afterAll(() => engine.close());

const PDF = await variedPdf();

/** The result, or null for a named error. These files are tiny, so one that runs out of time has hung. */
const orNamedError = <T>(work: Promise<T>) =>
  work.catch((error) => {
    if (!(error instanceof FascicleError) || error.message.includes('took longer')) throw error;
    return null;
  });

async function parse(file) {
  const parsed = await orNamedError(engine.parse(file, { markdown: true, blocks: true }));
  expect(parsed?.markdown ?? '').not.toMatch(/\0|\p{Surrogate}/u);
  return parsed;
}

/** Parses, previews and cuts a PDF, and returns how many chapters came out. */
async function takeApart(bytes: Uint8Array) {
  const file = sourceFile(bytes);
  await parse(file);
  const { split, reading } = (await orNamedError(engine.analyseBook(file, {}))) ?? {};
  await orNamedError(engine.analysePacket(file, { sectionTypes: [] }, { reading }));
  let count = 0;
  for (const { title, span, subheadings } of split?.chapters ?? []) {
    const request = { title, span, subheadings, language: 'en', noisePhrases: [], searchable: true };
    const chapter = await orNamedError(engine.renderChapter(file, reading, request));
    if (!chapter) continue;
    expect(await withPdf(chapter.pdf, ({ pageCount }) => pageCount)).toBe(span.pageEnd - span.pageStart + 1);
    count++;
  }
  return count;
}

test('the PDF that is mutated comes apart whole', async () => {
  expect(await takeApart(PDF)).toBe(3);
});

test.each([
  ['bytes', edits, mutate],
  ['values', oddValues, mutateValues],
])('a PDF with mutated %s is parsed, previewed and cut, or gets a named error', async (_, changes, apply) => {
  let chapters = 0;
  const property = fc.asyncProperty(changes, async (change) => {
    chapters += await takeApart(await apply(PDF, change));
  });
  await fc.assert(property, mutationRuns(25));
  expect(chapters).toBeGreaterThan(0);
});

test.each(['png', 'jpg', 'gif', 'webp'])('a mutated .%s file ends in a result or a named error', async (extension) => {
  const image = (await textImages('River'))[extension];
  const property = fc.asyncProperty(edits, async (changes) => {
    await parse(sourceFile(mutate(image, changes), `picture.${extension}`));
  });
  await fc.assert(property, mutationRuns(10));
});

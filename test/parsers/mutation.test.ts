import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { everyFormat } from '../builders/every-format.ts';
import { edits, mutate, mutateEntry, mutationRuns, place } from '../support/mutate.ts';
import { parse } from '../support/parse.ts';

test.each(Object.entries(everyFormat()))(
  'a mutated .%s file ends in a result or a named error',
  async (extension, original) => {
    const isArchive = original[0] === 0x50;
    const property = fc.asyncProperty(edits, fc.option(place, { freq: 4 }), async (changes, entry) => {
      const bytes = isArchive && entry !== null ? mutateEntry(original, entry, changes) : mutate(original, changes);
      const outcome = await parse(extension, bytes).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FascicleError);
      else expect(renderMarkdown(outcome.blocks)).not.toMatch(/\0|\p{Surrogate}/u);
    });
    await fc.assert(property, mutationRuns(100));
  },
);

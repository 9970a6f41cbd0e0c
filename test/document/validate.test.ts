import { describe, expect, it } from 'vitest';
import { type ZodType, z } from 'zod';
import { validate } from '../../src/document/validate.ts';
import { bookOptionsSchema } from '../../src/splitting/book/book-options.ts';
import { packetOptionsSchema } from '../../src/splitting/packet/packet-options.ts';

const refusal = (message: string) => expect.objectContaining({ code: 'BAD_USER_INPUT', message });
const types = (count: number) => Array.from({ length: count }, (_, i) => ({ name: `type ${i}` }));

describe('validate', () => {
  it.each<[ZodType, unknown, string]>([
    [z.array(z.int()).min(1), [], 'must have at least 1 item.'],
    [z.array(z.int()), 'one', 'must be a list.'],
    [z.string().max(3), 'secret', 'has 6 characters, and the limit is 3. Shorten it.'],
    [z.string().trim().min(1), ' ', 'must not be blank.'],
    [z.string(), undefined, 'is missing. Give it a value.'],
    [z.int().min(1).max(2000), 0, 'must be a whole number from 1 to 2,000.'],
    [z.int().min(1).max(2000), 1.5, 'must be a whole number from 1 to 2,000.'],
    [z.int().min(1).max(2000), Number.NaN, 'must be a whole number from 1 to 2,000.'],
    [z.int().min(0), -1, 'must be a whole number of at least 0.'],
    [z.int().min(1), 2 ** 60, 'must be a whole number from 1 to 9,007,199,254,740,991.'],
    [z.number().positive(), 0, 'must be a number above 0.'],
    [z.boolean(), 'yes', 'must be true or false.'],
    [z.enum(['A', 'B']), 'C', 'must be one of A, B.'],
    [z.uuid(), 'x', 'must be a valid UUID.'],
    [z.union([z.string(), z.number()]), [], 'must be text, or a number.'],
    [z.string().regex(/^a/, 'must start with a'), 'b', 'must start with a.'],
  ])('words fault %# as a rule of its field', (field, value, rule) => {
    expect(() => validate(z.object({ field }), { field: value })).toThrow(refusal(`field ${rule}`));
  });

  it('names a list that is too long, with its length and its limit', () => {
    expect(() => validate(packetOptionsSchema, { sectionTypes: types(101) })).toThrow(
      refusal('sectionTypes has 101 items, and the limit is 100. Give fewer.'),
    );
  });

  it('names a field deep in the input, and each key that it does not know', () => {
    const sectionTypes = [...types(1), { name: 'order', cues: ['a', '!'], cue: 'b' }];
    expect(() => validate(packetOptionsSchema, { sectionTypes })).toThrow(
      refusal(
        'sectionTypes[1].cues[1] must have a letter or a digit. sectionTypes[1].cue is not known. Check its spelling, or leave it out.',
      ),
    );
  });

  it("calls a field by the caller's name for it", () => {
    expect(() => validate(bookOptionsSchema, { noisePhrases: [''] }, { noisePhrases: '--noise' })).toThrow(
      refusal('--noise must not be blank.'),
    );
  });

  it('gives the first faults of many, and counts the rest', () => {
    expect(() => validate(bookOptionsSchema, { noisePhrases: Array(8).fill(1) })).toThrow(
      /^noisePhrases\[0] must be text\. .*noisePhrases\[4] must be text\. And 3 more\.$/,
    );
  });
});

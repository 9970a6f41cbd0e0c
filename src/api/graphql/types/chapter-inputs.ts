import { z } from 'zod';
import type { Anchor } from '../../../store/model.ts';
import { LONGEST_TITLE, line, refuse, validate, withoutNulls } from '../../../workflows/validate.ts';
import { builder } from '../builder.ts';

export const AnchorInput = builder.inputType('AnchorInput', {
  description: 'Where a chapter starts: on a page or, in a format without pages, at a block.',
  fields: (t) => ({
    page: t.int({ description: 'Physical and one-based.' }),
    y: t.float({ description: 'Points from the top of that page, for a start in mid-page.' }),
    block: t.int({ description: "Zero-based, among the file's top-level blocks." }),
  }),
});

const anchorSchema = z.union([
  z
    .strictObject({ page: z.int().min(1), y: z.number().min(0).optional() })
    // No points down is the top of the page: as a start of its own it would leave an empty chapter above.
    .transform(({ page, y }) => ({ page, y: y || null })),
  z.strictObject({ block: z.int().min(0) }),
]);

export const anchorOf = (input: object): Anchor =>
  anchorSchema.safeParse(withoutNulls(input)).data ??
  refuse('A start is a `page` from 1, with a `y` where it is in mid-page, or else a `block` from 0.');

const namesSchema = z.object({ title: line(LONGEST_TITLE), number: line(20).nullish() });

export const namesOf = (input: { title: string; number?: string | null }): z.infer<typeof namesSchema> =>
  validate(namesSchema, input);

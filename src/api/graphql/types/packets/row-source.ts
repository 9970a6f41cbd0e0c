import type { ValueSource } from '../../../../store/packets/model.ts';
import { builder } from '../../builder.ts';
import { BoxType } from '../extraction-preview.ts';

export const RowSourceType = builder
  .objectRef<ValueSource & { column: string; sectionPage: number | null }>('RowValueSource')
  .implement({
    description: 'Where one value of a stored row comes from.',
    fields: (t) => ({
      column: t.exposeString('column', { description: "The column's name." }),
      text: t.exposeString('text', { nullable: true, description: 'As printed, even after a correction.' }),
      page: t.exposeInt('page', { nullable: true, description: 'The page of the upload, from 1.' }),
      sectionPage: t.exposeInt('sectionPage', { nullable: true, description: "That page in the section's own PDF." }),
      box: t.expose('box', { type: BoxType, nullable: true, description: 'Its place on that page.' }),
      flags: t.exposeStringList('flags', { description: 'Why a person should look. A correction clears them.' }),
      corrected: t.boolean({ description: 'A person set the value.', resolve: ({ corrected }) => corrected ?? false }),
    }),
  });

import type { InputObjectRef } from '@pothos/core';
import { fromGlobalId } from '../../../store/ids.ts';
import type { Seen } from '../../../workflows/review/apply-edit.ts';
import { builder, type SchemaTypes } from '../builder.ts';

type Editable = 'Chapter' | 'Section' | 'Row';

/** The input by which an edit names one of these. */
export const revisionInputOf = (type: Editable): InputObjectRef<SchemaTypes, Seen> =>
  builder.inputRef<Seen>(`${type}RevisionInput`).implement({
    description: `A ${type.toLowerCase()}, as the caller last saw it.`,
    fields: (t) => ({
      id: t.id({ required: true, description: `The ${type.toLowerCase()}'s id.` }),
      revision: t.int({
        required: true,
        description: 'Its `revision`. Where it has a newer one, the edit gets CONFLICT.',
      }),
    }),
  });

export const seenAs = (type: Editable, { id, revision }: Seen): Seen => ({ id: fromGlobalId(type, id), revision });

import type { SectionType } from '../../../../splitting/packet/packet-options.ts';
import { builder } from '../../builder.ts';

const ABOUT = {
  name: 'The label of its sections. It also counts as a title: `delivery_schedule` finds "Delivery Schedule".',
  description: 'What such a document is. A model reads it; the built-in splitter goes by the name and the cues.',
  cues: 'Its titles, and other phrases that mark it. Case and accents do not count.',
  identifier: 'The words printed before the number that tells one such document from the next, such as "PO Number".',
};

export const SectionTypeInput = builder.inputType('SectionTypeInput', {
  description: 'A kind of document that packets hold.',
  fields: (t) => ({
    name: t.string({ required: true, description: ABOUT.name }),
    description: t.string({ description: ABOUT.description }),
    cues: t.stringList({ description: ABOUT.cues }),
    identifier: t.string({ description: ABOUT.identifier }),
  }),
});

export const SectionTypeObject = builder.objectRef<SectionType>('SectionType').implement({
  description: 'A kind of document that packets hold.',
  fields: (t) => ({
    name: t.exposeString('name', { description: ABOUT.name }),
    description: t.exposeString('description', { description: ABOUT.description }),
    cues: t.exposeStringList('cues', { description: ABOUT.cues }),
    identifier: t.exposeString('identifier', { nullable: true, description: ABOUT.identifier }),
  }),
});

import type { Viewer } from '../../../store/api-keys.ts';
import type { Role } from '../../../store/model.ts';
import { builder, enumOf } from '../builder.ts';

export const RoleEnum = enumOf<Role>('Role', 'What a key may do. Each role may do all that the ones before it may.', {
  READER: 'Read, search, export, subscribe and preview.',
  REVIEWER: "Approve, correct and retry chapters, and edit a reference's details.",
  ADMIN: 'Upload, split, cancel and delete, and manage the project.',
});

const ViewerType = builder.objectRef<Viewer>('Viewer').implement({
  description: 'The key that a caller holds.',
  fields: (t) => ({
    keyName: t.exposeString('keyName', { description: 'Its name, which the history shows.' }),
    isOperator: t.exposeBoolean('isOperator', { description: 'Whether it may also manage projects and their limits.' }),
    role: t.expose('role', { type: RoleEnum, description: 'What it may do.' }),
  }),
});

builder.queryField('viewer', (t) =>
  t.field({ type: ViewerType, description: "The caller's key.", resolve: (_root, _args, { viewer }) => viewer }),
);

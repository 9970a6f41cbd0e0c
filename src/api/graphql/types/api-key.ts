import { type ApiKey, listKeys } from '../../../store/api-keys.ts';
import { fromGlobalId, toGlobalId } from '../../../store/ids.ts';
import { type IssuedKey, issueKey, revokeKey } from '../../../workflows/projects/keys.ts';
import { createProject, projectFor } from '../../../workflows/projects/projects.ts';
import { builder } from '../builder.ts';
import { requireRole } from '../context.ts';
import { ProjectType, projectWithId, requireOperator } from './project.ts';
import { RoleEnum } from './viewer.ts';

const KeyType = builder.objectRef<ApiKey>('ApiKey').implement({
  description: 'What is known of a key. The key itself is not kept.',
  fields: (t) => ({
    id: t.id({ description: 'For `revokeApiKey`.', resolve: ({ id }) => toGlobalId('ApiKey', id) }),
    name: t.exposeString('name', { description: 'Who or what holds it. The history shows this.' }),
    role: t.expose('role', { type: RoleEnum, description: 'What it may do.' }),
    isOperator: t.exposeBoolean('isOperator', {
      description: "Whether it is the operator's, which cannot be revoked.",
    }),
    hint: t.exposeString('hint', { description: 'Its first characters; empty for a key that the operator chose.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    revokedAt: t.expose('revokedAt', { type: 'DateTime', nullable: true, description: 'When it stopped working.' }),
  }),
});

const IssuedKeyType = builder.objectRef<IssuedKey>('IssuedKey').implement({
  description: 'A key that has just been made.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'Send it as `Authorization: Bearer`. It is shown only this once.' }),
    apiKey: t.expose('apiKey', { type: KeyType, description: 'Its record.' }),
    project: t.field({
      type: ProjectType,
      description: 'The project that it opens.',
      resolve: ({ apiKey }, _args, { services, viewer }) => projectFor(services.db, viewer, 'id', apiKey.projectId),
    }),
  }),
});

builder.objectField(ProjectType, 'apiKeys', (t) =>
  t.field({
    type: [KeyType],
    description: 'Its keys, oldest first, revoked ones included. Role: ADMIN.',
    resolve({ id }, _args, context) {
      requireRole(context, 'ADMIN');
      return listKeys(context.services.db, id);
    },
  }),
);

const ProjectInput = builder.inputType('CreateProjectInput', {
  description: 'A new project.',
  fields: (t) => ({ name: t.string({ required: true, description: 'Unique in the service.' }) }),
});

const KeyInput = builder.inputType('CreateApiKeyInput', {
  description: 'A new key.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Who or what will hold it.' }),
    role: t.field({ type: RoleEnum, required: true, description: 'What it may do.' }),
    projectId: t.id({ description: "By default the caller's own. Only the operator may name another." }),
  }),
});

builder.mutationFields((t) => ({
  createProject: t.field({
    type: IssuedKeyType,
    description: "Makes a project and its first admin key. Takes the operator's key.",
    args: { input: t.arg({ type: ProjectInput, required: true, description: 'The project.' }) },
    resolve(_root, { input }, context) {
      requireOperator(context);
      return createProject(context.services.db, input);
    },
  }),
  createApiKey: t.field({
    type: IssuedKeyType,
    description: 'Makes a key. Role: ADMIN.',
    args: { input: t.arg({ type: KeyInput, required: true, description: 'The key.' }) },
    async resolve(_root, { input: { name, role, projectId } }, context) {
      requireRole(context, 'ADMIN');
      return issueKey(context.services.db, (await projectWithId(context, projectId)).id, name, role);
    },
  }),
  revokeApiKey: t.field({
    type: KeyType,
    description: 'Stops a key from working, for good. File URLs that it was given last until they expire. Role: ADMIN.',
    args: { id: t.arg.id({ required: true, description: "The key's id." }) },
    resolve: (_root, { id }, context) =>
      revokeKey(context.services.db, requireRole(context, 'ADMIN'), fromGlobalId('ApiKey', id)),
  }),
}));

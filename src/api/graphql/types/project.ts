import { FascicleError } from '../../../document/fascicle-error.ts';
import { fromGlobalId, toGlobalId } from '../../../store/ids.ts';
import { limitsOf, type ProjectLimits } from '../../../store/project-limits.ts';
import { listProjects, type Project } from '../../../store/projects.ts';
import { changeLimits, projectFor } from '../../../workflows/projects/projects.ts';
import { localFolderOf } from '../../file-parser/local-file.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';

const LIMITS: Readonly<Record<keyof ProjectLimits, string>> = {
  concurrentJobs:
    'How many of its jobs may run at once, across all workers. By default any number, in turns with other projects. Each API node also runs at most this many of its previews, parses and uploads at once.',
  segmentsPerRun: 'How many segments one run may have.',
  retryBudget: 'How many times a job is tried again after a failure.',
  requestsPerMinute: 'How many requests it may make in a minute, across all nodes.',
};

export function requireOperator({ viewer }: Context): void {
  if (!viewer.isOperator) throw new FascicleError('FORBIDDEN', "This takes the operator's key.");
}

/** Without an id, the caller's own. */
export function projectWithId({ services, viewer }: Context, id: string | null | undefined): Promise<Project> {
  return projectFor(services.db, viewer, 'id', id == null ? viewer.projectId : fromGlobalId('Project', id));
}

const LimitsType = builder.objectRef<ProjectLimits>('ProjectLimits').implement({
  description: 'What keeps one project from crowding out the others.',
  fields: (t) => ({
    concurrentJobs: t.exposeInt('concurrentJobs', { nullable: true, description: LIMITS.concurrentJobs }),
    segmentsPerRun: t.exposeInt('segmentsPerRun', { description: LIMITS.segmentsPerRun }),
    retryBudget: t.exposeInt('retryBudget', { description: LIMITS.retryBudget }),
    requestsPerMinute: t.exposeInt('requestsPerMinute', { description: LIMITS.requestsPerMinute }),
  }),
});

export const ProjectType = builder.objectRef<Project>('Project').implement({
  description: "A tenant. It owns its references, keys, limits and usage, and sees no other's.",
  fields: (t) => ({
    id: t.id({
      description: 'Opaque. Webhooks name it as `projectId`.',
      resolve: ({ id }) => toGlobalId('Project', id),
    }),
    name: t.exposeString('name', { description: 'Unique in the service.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    localFolder: t.string({
      description: 'Where `parse-local` reads its files, relative to `FASCICLE_LOCAL_BASE_DIR`.',
      resolve: ({ id, isDefault }) => localFolderOf(id, isDefault),
    }),
    limits: t.field({
      type: LimitsType,
      description: 'The limits in force.',
      resolve: ({ id }, _args, { services }) => limitsOf(services.db, id),
    }),
  }),
});

builder.queryFields((t) => ({
  project: t.field({
    type: ProjectType,
    description: "The caller's project.",
    args: { name: t.arg.string({ description: 'Another project, which only the operator may name.' }) },
    resolve: (_root, { name }, context) =>
      name == null ? projectWithId(context, null) : projectFor(context.services.db, context.viewer, 'name', name),
  }),
  projects: t.field({
    type: [ProjectType],
    description: "Every project, oldest first. Takes the operator's key.",
    resolve(_root, _args, context) {
      requireOperator(context);
      return listProjects(context.services.db);
    },
  }),
}));

const LimitsInput = builder.inputType('SetProjectLimitsInput', {
  description: 'A limit that is left out stays as it is, and null restores its default.',
  fields: (t) => ({
    projectId: t.id({ description: "By default, the caller's own." }),
    concurrentJobs: t.int({ description: LIMITS.concurrentJobs }),
    segmentsPerRun: t.int({ description: LIMITS.segmentsPerRun }),
    retryBudget: t.int({ description: LIMITS.retryBudget }),
    requestsPerMinute: t.int({ description: LIMITS.requestsPerMinute }),
  }),
});

builder.mutationField('setProjectLimits', (t) =>
  t.field({
    type: ProjectType,
    description: "Changes a project's limits, for its waiting jobs too. Takes the operator's key.",
    args: { input: t.arg({ type: LimitsInput, required: true, description: 'The project and its new limits.' }) },
    async resolve(_root, { input: { projectId, ...changes } }, context) {
      requireOperator(context);
      const project = await projectWithId(context, projectId);
      await changeLimits(context.services.db, project.id, changes);
      return project;
    },
  }),
);

import { z } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Db } from '../../store/database/database.ts';
import { type LimitChanges, setLimits } from '../../store/project-limits.ts';
import { findProject, insertProject, type Project } from '../../store/projects.ts';
import { applyLimits } from '../../store/queue/enqueue.ts';
import { namedSchema, validate } from '../validate.ts';
import { type IssuedKey, issueKey, reaches } from './keys.ts';

const limitChanges = z.object({
  concurrentJobs: z.int().min(1).max(1_000).nullish(),
  segmentsPerRun: z.int().min(1).nullish(),
  retryBudget: z.int().min(0).max(100).nullish(),
  requestsPerMinute: z.int().min(1).nullish(),
});

/** One that is out of the viewer's reach is missing too: the answer must not tell the two apart. */
export async function projectFor(db: Db, viewer: Viewer, by: 'id' | 'name', value: string): Promise<Project> {
  const project = await findProject(db, by, value);
  if (project && reaches(viewer, project.id)) return project;
  throw new FascicleError('NOT_FOUND', `Your key reaches no project with that ${by}.`);
}

/** A project starts with an admin key, so that it can be handed over at once. */
export function createProject(db: Db, input: { name: string }): Promise<IssuedKey> {
  const { name } = validate(namedSchema, input);
  return db.transaction().execute(async (trx) => {
    const project = await insertProject(trx, name);
    if (!project)
      throw new FascicleError('CONFLICT', `There is a project named "${name}" already. Choose another name.`);
    return issueKey(trx, project.id, 'admin', 'ADMIN');
  });
}

export function changeLimits(db: Db, projectId: string, changes: LimitChanges): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await setLimits(trx, projectId, validate(limitChanges, changes));
    await applyLimits(trx, projectId);
  });
}

import { constants, open, readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { FascicleError } from '../../document/fascicle-error.ts';
import { fileLimit } from '../http/bodies/limits.ts';
import type { KeyedExchange } from '../http/route.ts';
import { ContextualError } from './problem.ts';

const MOST_LINKS = 40;

/** In any case of letters, as some file systems take it. */
const PROJECT_FOLDER = /^project-[\da-f-]{36}$/i;

/** The part of the base folder that a project reads. The default project has all that is no other project's. */
export const localFolderOf = (projectId: string, isDefault: boolean): string =>
  isDefault ? '.' : `project-${projectId}`;

/** Works on a file under the project's folder, by a path that is absolute or relative to it. */
export async function withLocalFile<T>(
  path: string,
  { services: { settings, log }, viewer, intake }: KeyedExchange,
  work: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  const { localBaseDir, maxFileBytes } = settings;
  const name = localFolderOf(viewer.projectId, viewer.inDefaultProject);
  const folder = join(localBaseDir, name);
  const target = path.split(/[/\\]/).includes('..') ? null : await followLinks(resolve(folder, path));
  if (target === null || !isWithin(folder, target)) {
    log.warn({ path }, 'A path outside the base folder was refused');
    const message = `The path must lie inside the project's own folder, ${join('FASCICLE_LOCAL_BASE_DIR', name)}, links followed, and have no "..".`;
    throw new ContextualError('FORBIDDEN', message, { reason: 'PATH_TRAVERSAL_BLOCKED' });
  }

  const notFound = new ContextualError('NOT_FOUND', `There is no file at "${path}".`, { resource_name: path });
  // A link swapped in since the check is not followed, and a named pipe is not waited for.
  const file = await open(target, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'EACCES') throw new FascicleError('FORBIDDEN', `The service's user may not read "${path}".`);
      throw /^E(NOENT|NOTDIR|ISDIR|LOOP|NAMETOOLONG|NXIO)$/.test(error.code ?? '') ? notFound : error;
    },
  );
  try {
    const facts = await file.stat();
    if (!facts.isFile()) throw notFound;
    if (facts.size > maxFileBytes) throw fileLimit(maxFileBytes).refusal();
    return await intake.holding(facts.size, async () => work(await file.readFile()));
  } finally {
    await file.close();
  }
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  const [first = ''] = way.split(sep);
  return first !== '..' && !PROJECT_FOLDER.test(first) && !isAbsolute(way);
}

/** Like `realpath`, for a file that may not exist too: the answer must not tell what lies outside. Null for a loop. */
async function followLinks(path: string, budget = { links: MOST_LINKS }): Promise<string | null> {
  const real = await realpath(path).catch(() => null);
  if (real !== null || dirname(path) === path) return real;
  const folder = await followLinks(dirname(path), budget);
  if (folder === null) return null;
  const entry = join(folder, basename(path));
  const link = await readlink(entry).catch(() => null);
  if (link === null) return entry;
  return budget.links-- > 0 ? followLinks(resolve(folder, link), budget) : null;
}

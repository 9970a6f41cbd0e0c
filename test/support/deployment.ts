import { randomUUID } from 'node:crypto';
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateApiKeyDocument, CreateProjectDocument } from '../../src/api/generated/operations.ts';
import { loadSettings } from '../../src/settings/settings.ts';
import { describeTables } from '../../src/store/database/catalog.ts';
import { connect } from '../../src/store/database/connect.ts';
import type { Connection } from '../../src/store/database/database.ts';
import { fromGlobalId } from '../../src/store/ids.ts';
import type { Role } from '../../src/store/model.ts';
import { operatorAt } from './batch.ts';
import { createClient } from './client.ts';
import { createTestEnvironment, postgresUrl, testLog } from './database.ts';
import { startNode } from './node-process.ts';
import { eventually } from './service.ts';

export type Deployment = Awaited<ReturnType<typeof deploy>>;

export async function withDatabase<T>(env, use: (connection: Connection) => Promise<T>) {
  const connection = await connect(loadSettings(env).database, testLog);
  return use(connection).finally(connection.close);
}

/** Real processes: an API node and its workers on PostgreSQL, or one node on the embedded database. */
export async function deploy({ variables = {}, workers = 1, prepare = undefined } = {}) {
  const { env, remove } = await createTestEnvironment();
  if (prepare) await withDatabase(env, ({ pool }) => pool.query(prepare));
  const undo = [remove];
  const roles = postgresUrl ? ['api', ...Array(workers).fill('worker')] : ['all'];
  const nodes = await Promise.all(
    roles.map((role) =>
      startNode({ ...env, ...variables, FASCICLE_ROLE: role }, { atEnd: (kill) => undo.unshift(kill) }),
    ),
  );
  const [{ url, kill }] = nodes;
  const operator = operatorAt(url);

  /** The embedded database admits no second process, so it is read from a copy taken while its node is frozen. */
  async function inspect<T>(read: (connection: Connection) => Promise<T>) {
    if (postgresUrl) return withDatabase(env, read);
    const copy = join(env.FASCICLE_DATA_DIR, 'copy');
    void kill('SIGSTOP');
    await cp(join(env.FASCICLE_DATA_DIR, 'database/data'), join(copy, 'database/data'), { recursive: true });
    void kill('SIGCONT');
    return withDatabase({ FASCICLE_DATA_DIR: copy }, read).finally(() => rm(copy, { recursive: true }));
  }

  async function jobsLeft() {
    const metrics = await (await operator.request('/metrics')).text();
    return [...metrics.matchAll(/^fascicle_jobs\{.*\} (\d+)$/gm)].reduce((sum, [, count]) => sum + Number(count), 0);
  }

  async function filesOf(projectId: string) {
    const folder = join(env.FASCICLE_DATA_DIR, 'files', fromGlobalId('Project', projectId));
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
  }

  return {
    env,
    url,
    nodes,
    operator,
    jobsLeft,
    filesOf,
    untilJobsLeft: (most: number) => eventually(async () => (await jobsLeft()) <= most),

    /** An admin of an empty project. */
    async newProject(name: string = randomUUID()) {
      const { key, project } = await operator.call(CreateProjectDocument, { name });
      const admin = createClient(url, key);
      async function withRole(role: Role) {
        const { key, apiKey } = await admin.call(CreateApiKeyDocument, { input: { name: role, role } });
        return { ...createClient(url, key), keyId: apiKey.id };
      }
      return { ...admin, projectId: project.id, withRole };
    },

    /** A project's files and its rows in every table, but for the count of its requests. */
    async storedFor(projectId: string) {
      const rows: Record<string, unknown[]> = {};
      await inspect(async ({ db, pool }) => {
        for (const { name, columns } of await describeTables(db)) {
          if (name === 'request_counts' || !columns.some((column) => column.name === 'project_id')) continue;
          const query = `select t::text from "${name}" t where project_id = $1 order by 1`;
          const found = await pool.query(query, [fromGlobalId('Project', projectId)]);
          if (found.rowCount) rows[name] = found.rows;
        }
      });
      return { rows, files: await filesOf(projectId) };
    },

    async stop() {
      for (const step of undo) await step();
    },
  };
}

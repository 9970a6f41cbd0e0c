import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FascicleError } from '../document/fascicle-error.ts';
import { validate } from '../document/validate.ts';
import type { ModelOptions } from '../model/model.ts';
import type { S3Options } from '../store/blobs/s3-blobs.ts';
import type { DatabaseLocation } from '../store/database/database.ts';
import { type Variables, variables } from './variables.ts';

export interface Webhook {
  readonly url: string;
  readonly secret: string;
}

/** docs/configuration.md describes each. */
export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly role: Variables['FASCICLE_ROLE'];
  readonly dataDir: string;
  readonly database: DatabaseLocation;
  readonly s3: S3Options | null;
  readonly adminKey: string | null;
  readonly metricsKey: string | null;
  /** A real path, with no link in it. */
  readonly localBaseDir: string;
  readonly maxFileBytes: number;
  readonly spoolBytes: number;
  readonly threads: number | undefined;
  readonly jobs: number;
  readonly drainMs: number;
  readonly logLevel: string;
  readonly corsOrigins: readonly string[];
  readonly webhook: Webhook | null;
  readonly model: ModelOptions | null;
}

/** Checks the environment, and makes the default folder for local files. An empty variable counts as unset. */
export function loadSettings(environment: NodeJS.ProcessEnv): Settings {
  const env = validate(variables, Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (env.FASCICLE_ROLE !== 'all' && !env.DATABASE_URL) {
    refuse(`The role "${env.FASCICLE_ROLE}" needs DATABASE_URL: the embedded database serves one process only`);
  }

  const dataDir = resolve(env.FASCICLE_DATA_DIR);
  return {
    port: env.PORT,
    host: env.HOST,
    role: env.FASCICLE_ROLE,
    dataDir,
    database: env.DATABASE_URL ? { url: env.DATABASE_URL } : { folder: join(dataDir, 'database') },
    s3: s3Of(env),
    adminKey: env.FASCICLE_ADMIN_KEY ?? null,
    metricsKey: env.FASCICLE_METRICS_KEY ?? null,
    maxFileBytes: env.FASCICLE_MAX_FILE_MB * 2 ** 20,
    spoolBytes: env.FASCICLE_SPOOL_MB * 2 ** 20,
    threads: env.FASCICLE_THREADS,
    jobs: env.FASCICLE_JOBS,
    drainMs: env.FASCICLE_DRAIN_SECONDS * 1000,
    logLevel: env.FASCICLE_LOG_LEVEL,
    corsOrigins: env.FASCICLE_CORS_ORIGINS,
    webhook: webhookOf(env),
    model: modelOf(env),
    localBaseDir: localBaseDirOf(env, dataDir),
  };
}

function webhookOf(env: Variables): Webhook | null {
  const url = env.FASCICLE_WEBHOOK_URL;
  return url ? { url, secret: companion(env, 'FASCICLE_WEBHOOK_SECRET', 'FASCICLE_WEBHOOK_URL') } : null;
}

function modelOf(env: Variables): ModelOptions | null {
  if (!env.FASCICLE_MODEL_URL) return null;
  return {
    url: env.FASCICLE_MODEL_URL,
    name: companion(env, 'FASCICLE_MODEL_NAME', 'FASCICLE_MODEL_URL'),
    key: env.FASCICLE_MODEL_KEY ?? null,
    timeoutMs: env.FASCICLE_MODEL_TIMEOUT_SECONDS * 1000,
    maxCharacters: env.FASCICLE_MODEL_MAX_CHARACTERS,
  };
}

function s3Of(env: Variables): S3Options | null {
  if (!env.FASCICLE_S3_URL) {
    // Falling back to the local folder would scatter a cluster's files over its machines.
    if (env.FASCICLE_S3_ENDPOINT) refuse('FASCICLE_S3_ENDPOINT needs FASCICLE_S3_URL too');
    return null;
  }
  const [bucket = '', ...folders] = env.FASCICLE_S3_URL.slice('s3://'.length).split('/').filter(Boolean);
  return {
    bucket,
    prefix: folders.map((folder) => `${folder}/`).join(''),
    endpoint: env.FASCICLE_S3_ENDPOINT ?? null,
    region: env.FASCICLE_S3_REGION,
    credentials: {
      accessKeyId: companion(env, 'FASCICLE_S3_ACCESS_KEY_ID', 'FASCICLE_S3_URL'),
      secretAccessKey: companion(env, 'FASCICLE_S3_SECRET_ACCESS_KEY', 'FASCICLE_S3_URL'),
    },
  };
}

function localBaseDirOf({ FASCICLE_LOCAL_BASE_DIR: given }: Variables, dataDir: string): string {
  const folder = given ?? join(dataDir, 'imports');
  if (!given) mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`FASCICLE_LOCAL_BASE_DIR must name a folder that exists, and ${resolve(folder)} is not one`);
  }
  return realpathSync(folder);
}

function companion(env: Variables, name: keyof Variables, neededBy: keyof Variables): string {
  return String(env[name] ?? refuse(`${neededBy} needs ${name} too`));
}

function refuse(reason: string): never {
  throw new FascicleError('BAD_USER_INPUT', `${reason}.`);
}

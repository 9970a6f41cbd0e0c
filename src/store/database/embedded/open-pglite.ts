import fs from 'node:fs';
import { join } from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';
import pLimit from 'p-limit';
import { FascicleError } from '../../../document/fascicle-error.ts';
import { syncOpenToDisk, syncToDisk } from '../../sync-to-disk.ts';

/** PGlite ships with `-F`, which turns fsync off, and its fdatasync does nothing. */
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync'].flatMap((setting) => ['-c', setting]),
];

/** Flushes that overlap share their wait for the disk. */
const FLUSHES_AT_ONCE = 16;

const LOG_SEGMENT_BYTES = 16 * 2 ** 20;

interface EmscriptenModule {
  readonly NODEFS: {
    readonly stream_ops: { fsync?: (stream: { nfd: number; node: unknown; flags: number }) => number };
    realPath(node: unknown): string;
  };
}

/** Emscripten's file system has no fsync. The names are its internals: a test fails if they change. */
const realFsync: Extension = {
  name: 'fsync',
  async setup(_pglite, options) {
    const install = ({ NODEFS }: EmscriptenModule): void => {
      NODEFS.stream_ops.fsync = ({ nfd, node, flags }): number => {
        syncOpenToDisk(NODEFS.realPath(node), nfd, flags);
        return 0;
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

export async function openPglite(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'data');
  if (!fs.existsSync(dataDir)) await initialise(folder, dataDir);
  try {
    return await PGlite.create({ dataDir, startParams: START_PARAMETERS, extensions: { realFsync } });
  } catch (cause) {
    throw lackOfRoom(dataDir) ?? (await versionClash(dataDir)) ?? cause;
  }
}

/** PGlite aborts without a word when it cannot write what it recovers from its log. */
function lackOfRoom(dataDir: string): FascicleError | null {
  const { bavail, bsize } = fs.statfsSync(dataDir);
  if (bavail * bsize >= LOG_SEGMENT_BYTES) return null;
  return new FascicleError('CONFLICT', `The disk that holds ${dataDir} is full. Make room, and start again.`);
}

/** PGlite says no more than that it failed, and only a running one knows which PostgreSQL it is. */
async function versionClash(dataDir: string): Promise<FascicleError | null> {
  const theirs = fs.readFileSync(join(dataDir, 'PG_VERSION'), 'utf8').trim();
  const blank = await PGlite.create();
  const { rows } = await blank.query<{ major: string }>("select substring(version() from '[0-9]+') as major");
  await blank.close();
  const ours = rows[0]?.major;
  if (ours === theirs) return null;
  return new FascicleError(
    'CONFLICT',
    `The embedded database in ${dataDir} was made by another version of PGlite: its PostgreSQL is ${theirs}, and this release's is ${ours}. Run \`fascicle backup\` with the release that made it, then \`fascicle restore\` with this one, into a new data folder.`,
  );
}

/** The data takes its name only once it is whole, so a first start that is cut short simply starts over. */
async function initialise(folder: string, dataDir: string): Promise<void> {
  const draft = `${dataDir}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  const names = fs.readdirSync(draft, { recursive: true, encoding: 'utf8' });
  await pLimit(FLUSHES_AT_ONCE).map(['.', ...names], (name) => syncToDisk(join(draft, name)));
  fs.renameSync(draft, dataDir);
  await syncToDisk(folder);
}

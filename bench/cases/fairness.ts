import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type * as api from '../../src/api/generated/operations.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atLeast, atMost, duration, type Figure, rounded, times } from '../harness/figure.ts';
import { fileAt, ingest, parse, preview, UPLOADS, unseen } from '../harness/jobs.ts';
import {
  createStorage,
  type DatabaseKind,
  hasPostgres,
  newProject,
  type Service,
  startService,
  withoutPostgres,
} from '../harness/service.ts';
import { percentile, type Timing, time, total } from '../harness/timing.ts';
import { givenFiles } from '../inputs/given.ts';
import { scannedBook } from '../inputs/scanned-book.ts';
import { shelf } from '../inputs/textbook.ts';

const SAMPLE = fileURLToPath(new URL('../../samples/textbook.pdf', import.meta.url));
const FIVE_BYTES = new File(['Hello'], 'hello.txt');
const LIMIT = 5;
const BUSY_SHARE = 0.85;
const IDLE_TURNS = 7;
/** The turns go on for this long, or until the load ends, so that they meet its analyses and its chapters. */
const BUSY_MS = 60_000;
/** How long the load runs alone at first, and between turns. */
const ALONE_MS = 2000;

/** Sets a project to work, and resolves with a way to ask whether it still is. */
type Load = (project: Service) => Promise<() => Promise<boolean>>;

const ingesting =
  (files: readonly File[], options: Partial<api.SplitReferenceInput> = {}): Load =>
  async (project) => {
    const references: string[] = [];
    for (const file of files) references.push(await UPLOADS.REST(project, unseen(file)));
    const runs = await Promise.all(
      references.map((id) => project.split(id, { reviewPolicy: 'HOLD_NONE', ...options })),
    );
    return async () => {
      const states = runs.map(({ id }) => project.call('query ($id: ID!) { splitRun(id: $id) { state } }', { id }));
      return (await Promise.all(states)).some(({ state }) => state === 'RUNNING');
    };
  };

const previewing =
  (files: readonly File[]): Load =>
  async (project) => {
    let left = files.length;
    for (const file of files) Promise.allSettled([preview(project, file)]).then(() => left--);
    return async () => left > 0;
  };

async function loadsOf(bench: Bench): Promise<Record<string, Load>> {
  const given = givenFiles(bench, 'pdf');
  const paths = given.length > 0 ? given.filter((path) => !path.includes('scan')) : await shelf(6, 150);
  const books = await Promise.all(Array.from({ length: 50 }, (_, i) => fileAt(paths[i % paths.length])));
  const scan = await fileAt(given.find((path) => path.includes('scan')) ?? (await scannedBook(100, 'ar')));
  return {
    '50 books': ingesting(books),
    'three scans': ingesting([scan, scan, scan]),
    'a scan in parts of 5 pages': ingesting([scan], { pagesPerPart: 5 }),
    '16 previews of a scan': previewing(Array(16).fill(scan)),
  };
}

async function* measure(bench: Bench, database: DatabaseKind, name: string, load: Load): AsyncGenerator<Figure> {
  const service = await startService(bench, await createStorage(bench, database));
  const book = await fileAt(SAMPLE);
  async function turns(
    goOn: (turn: number) => boolean | Promise<boolean>,
  ): Promise<Record<'ingests' | 'parses', number[]>> {
    const parses: number[] = [];
    const ingests: number[] = [];
    while (await goOn(ingests.length)) {
      parses.push((await time(service, () => parse(service, FIVE_BYTES))).ms);
      ingests.push((await time(service, () => ingest(service, unseen(book)))).ms);
    }
    return { ingests, parses };
  }

  // The first turns start the threads.
  await turns((turn) => turn < IDLE_TURNS);
  const idle = await turns((turn) => turn < IDLE_TURNS);
  const isAtWork = await load(await newProject(service));
  const end = performance.now() + bench.scaled(BUSY_MS);
  const alone: Timing[] = [];
  const busy = await turns(async () => {
    const timing = await time(service, () => sleep(ALONE_MS));
    return (await isAtWork()) && alone.push(timing) > 0 && performance.now() < end;
  });
  ensure(busy.ingests.length > 0, `The load of ${name} ended too soon.`);
  process.kill(service.pid, 'SIGKILL');

  const median = (values: number[]): number => percentile(values, 0.5);
  const compared = (key: keyof typeof idle): Partial<Figure> => ({
    measured: `${duration(median(busy[key]))}, at worst ${duration(Math.max(...busy[key]))}`,
    against: `idle: ${duration(median(idle[key]))}`,
  });
  const ratio = (key: keyof typeof idle): number => median(busy[key]) / median(idle[key]);
  const where = `${name}, ${database}`;
  yield { what: `Ingest the sample beside ${where}`, ...compared('ingests'), ...atMost(LIMIT, ratio('ingests')) };
  yield { what: `Parse five bytes beside ${where}`, ...compared('parses'), figure: times(ratio('parses')) };
  const cores = total(alone).cpuMs / total(alone).ms;
  yield { what: `Cores kept busy by ${where}`, ...atLeast(BUSY_SHARE * availableParallelism(), cores, rounded) };
}

export default async function* fairness(bench: Bench): AsyncGenerator<Figure> {
  for (const [name, load] of Object.entries(await loadsOf(bench))) {
    yield* measure(bench, 'embedded', name, load);
    if (hasPostgres) yield* measure(bench, 'PostgreSQL', name, load);
  }
  if (!hasPostgres) yield withoutPostgres('The sample beside other work, PostgreSQL');
}

import { readFile } from 'node:fs/promises';
import * as library from '../../src/library/fascicle.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { counted, type Figure, megabytes, race } from '../harness/figure.ts';
import { fileAt, parse } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { type Timing, total, typical, type Worker } from '../harness/timing.ts';
import { cpuMsOf } from '../harness/usage.ts';
import { givenFiles } from '../inputs/given.ts';
import { OFFICE_FORMATS, officeFile } from '../inputs/office.ts';
import { LAST_WORDS } from '../inputs/sections.ts';
import { NO_PEER, type Peer, startPeer } from '../peers/peer.ts';

const SMALL = 30_000;
const LARGE = 10_000_000;
const SMALL_TURNS = 31;
/** A peer that takes this many times as long as we do has lost, and is not waited for. */
const PATIENCE = 5;
const LEAST_PATIENCE_MS = 10_000;

const UNREAD_BY_PEER = ['doc', 'xls', 'xlsb', 'ppt'];

/** An interface of ours that makes Markdown of a file. */
interface Way extends Worker {
  readonly name: string;
  markdownOf(path: string): Promise<string>;
}

/** A call within a process, as the peer's is. */
const LIBRARY: Way = {
  name: 'library',
  cpuMs: () => cpuMsOf(process.pid),
  markdownOf: async (path) => (await library.parse(await readFile(path), { name: path, blocks: false })).markdown,
};

const restOf = (service: Service): Way => ({
  name: 'REST',
  cpuMs: () => service.cpuMs(),
  markdownOf: async (path) => parse(service, await fileAt(path)),
});

async function compare(what: string, path: string, turns: number, way: Way, peer: Peer | string): Promise<Figure> {
  const ours = await typical(way, turns, async () =>
    ensure((await way.markdownOf(path)).includes(LAST_WORDS), `${path} was not read to its end.`),
  );
  if (typeof peer === 'string') return race(what, ours, 'officeparser', peer);

  const patienceMs = Math.max(LEAST_PATIENCE_MS, PATIENCE * turns * ours.ms);
  const patience = AbortSignal.timeout(Math.ceil(patienceMs));
  patience.onabort = peer.stop;
  const theirs = await typical(peer, turns, () => peer.run('officeParser', path)).catch(
    (error: Error) => `officeparser fails: ${error.message}`,
  );
  patience.onabort = null;
  const row = race(what, ours, 'officeparser', theirs);
  return patience.aborted ? { ...row, against: 'officeparser: stopped', figure: `> ${PATIENCE}×`, result: 'met' } : row;
}

/** Over the files that both can read. */
async function compareGiven(format: string, paths: string[], way: Way, peer: Peer | string): Promise<Figure> {
  const ours: Timing[] = [];
  const theirs: Timing[] = [];
  for (const path of paths) {
    try {
      const timing = await typical(way, 3, () => way.markdownOf(path));
      if (typeof peer !== 'string') theirs.push(await typical(peer, 3, () => peer.run('officeParser', path)));
      ours.push(timing);
    } catch (error) {
      console.error(`${path} is left out. ${error}`);
    }
  }
  const what = `${format} to Markdown, ${ours.length} of ${counted(paths.length, 'given files')}, ${way.name}`;
  if (ours.length === 0) return { what, result: 'not judged: none was read by both' };
  return race(what, total(ours), 'officeparser', typeof peer === 'string' ? peer : total(theirs));
}

export default async function* office(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const large = bench.scaled(LARGE);
  for (const format of bench.formats ?? OFFICE_FORMATS) {
    for (const way of [restOf(service), LIBRARY]) {
      // A new process each time, so that its turns against one way do not warm the peer up for the other.
      const peer = UNREAD_BY_PEER.includes(format)
        ? 'officeparser does not read it'
        : (startPeer(bench, 'officeparser') ?? NO_PEER);
      const given = givenFiles(bench, format);
      if (given.length > 0) yield await compareGiven(format, given, way, peer);
      for (const [size, turns] of [
        [SMALL, SMALL_TURNS],
        [large, 1],
      ]) {
        const what = `${format} to Markdown, ${megabytes(size)} unzipped, ${way.name}`;
        yield await compare(what, await officeFile(format, size), turns, way, peer);
      }
      if (typeof peer !== 'string') peer.stop();
    }
  }
}

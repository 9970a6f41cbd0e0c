import { basename } from 'node:path';
import { type Bench, ensureRead } from '../harness/case.ts';
import { counted, type Figure, megabytes, race, spent } from '../harness/figure.ts';
import { startService } from '../harness/service.ts';
import { type Timing, total, typical } from '../harness/timing.ts';
import { CLI, graphqlOf, LIBRARY, restOf, type Way } from '../harness/ways.ts';
import { givenFiles } from '../inputs/given.ts';
import { OFFICE_FORMATS, officeFile } from '../inputs/office.ts';
import { LAST_WORDS } from '../inputs/sections.ts';
import { NO_PEER, type Peer, startPeer } from '../peers/peer.ts';

const SMALL = 30_000;
const LARGE = 10_000_000;
const SMALL_TURNS = 31;
const FEW_TURNS = 3;
/** A peer that takes this many times as long as we do has lost, and is not waited for. */
const PATIENCE = 5;
const LEAST_PATIENCE_MS = 10_000;

const UNREAD_BY_PEER = ['doc', 'xls', 'xlsm', 'xlsb', 'ppt', 'txt', 'log'];

/** Without `lastWords`, any text will do. */
const timeOurs = (way: Way, path: string, turns: number, lastWords?: string): Promise<Timing> =>
  typical(way, turns, async () => ensureRead(path, await way.markdownOf(path), lastWords));

const timeTheirs = (peer: Peer, path: string, turns: number): Promise<Timing> =>
  typical(peer, turns, () => peer.run('officeParser', path));

async function compare(what: string, path: string, turns: number, way: Way, peer: Peer | string): Promise<Figure> {
  const ours = await timeOurs(way, path, turns, LAST_WORDS);
  if (typeof peer === 'string') return race(what, ours, 'officeparser', peer);

  const patienceMs = Math.max(LEAST_PATIENCE_MS, PATIENCE * turns * ours.ms);
  const patience = AbortSignal.timeout(Math.ceil(patienceMs));
  patience.onabort = peer.stop;
  const theirs = await timeTheirs(peer, path, turns).catch((error: Error) => `officeparser fails: ${error.message}`);
  patience.onabort = null;
  const row = race(what, ours, 'officeparser', theirs);
  return patience.aborted ? { ...row, against: 'officeparser: stopped', figure: `> ${PATIENCE}×`, result: 'met' } : row;
}

/** Over the files that both read. One that only the peer fails on is left out; one that we fail on fails the row. */
async function compareGiven(format: string, paths: string[], way: Way, peer: Peer | string): Promise<Figure> {
  const ours: Timing[] = [];
  const theirs: Timing[] = [];
  const unread: string[] = [];
  for (const path of paths) {
    const timing = await timeOurs(way, path, FEW_TURNS).catch((error) =>
      console.error(`Fascicle fails on ${path}. ${error}`),
    );
    if (!timing) {
      unread.push(basename(path));
      continue;
    }
    try {
      if (typeof peer !== 'string') theirs.push(await timeTheirs(peer, path, FEW_TURNS));
      ours.push(timing);
    } catch (error) {
      console.error(`${path} is left out, since officeparser fails on it. ${error}`);
    }
  }
  const what = `${format} to Markdown, ${ours.length} of ${counted(paths.length, 'given files')}, ${way.name}`;
  const row: Figure =
    ours.length === 0
      ? { what, result: 'not judged: officeparser read none' }
      : race(what, total(ours), 'officeparser', typeof peer === 'string' ? peer : total(theirs));
  return unread.length === 0 ? row : { ...row, result: `failed: Fascicle did not read ${unread.join(', ')}` };
}

interface Sample {
  readonly what: string;
  readonly path: string;
  readonly turns: number;
}

/** A small file, which is read several times, and a large one. */
async function* samples(bench: Bench, format: string, way: Way, smallTurns: number): AsyncGenerator<Sample> {
  for (const [size, turns] of [
    [SMALL, smallTurns],
    [bench.scaled(LARGE), 1],
  ]) {
    const what = `${format} to Markdown, ${megabytes(size)} unzipped, ${way.name}`;
    yield { what, path: await officeFile(format, size), turns };
  }
}

export default async function* office(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const formats = bench.formats ?? OFFICE_FORMATS;
  // Each way has a peer of its own for all the formats, so that both sides are as warm as each other.
  const pairs = [restOf(service), LIBRARY].map((way) => ({ way, rival: startPeer(bench, 'officeparser') ?? NO_PEER }));
  for (const format of formats) {
    for (const { way, rival } of pairs) {
      const peer = UNREAD_BY_PEER.includes(format) ? 'officeparser does not read it' : rival;
      const given = givenFiles(bench, format);
      if (given.length > 0) yield await compareGiven(format, given, way, peer);
      for await (const { what, path, turns } of samples(bench, format, way, SMALL_TURNS))
        yield await compare(what, path, turns, way, peer);
    }
  }

  // One format shows what these interfaces add. They come last, so as not to warm the service for a race.
  if (!formats.includes('docx')) return;
  for (const way of [graphqlOf(service), CLI]) {
    for await (const { what, path, turns } of samples(bench, 'docx', way, FEW_TURNS))
      yield { what, measured: spent(await timeOurs(way, path, turns, LAST_WORDS)) };
  }
}

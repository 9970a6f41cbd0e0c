import { type Bench, ensure } from '../harness/case.ts';
import { counted, type Figure, megabytes, race } from '../harness/figure.ts';
import { fileAt, parse } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { type Timing, total, typical } from '../harness/timing.ts';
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

/** Ours includes HTTP, and the peer's is a call within its process. */
async function compare(
  what: string,
  path: string,
  turns: number,
  service: Service,
  peer: Peer | string,
): Promise<Figure> {
  const file = await fileAt(path);
  const ours = await typical(service, turns, async () =>
    ensure((await parse(service, file)).includes(LAST_WORDS), `${file.name} was not read to its end.`),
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
async function compareGiven(format: string, paths: string[], service: Service, peer: Peer | string): Promise<Figure> {
  const ours: Timing[] = [];
  const theirs: Timing[] = [];
  for (const path of paths) {
    const file = await fileAt(path);
    try {
      const timing = await typical(service, 3, () => parse(service, file));
      if (typeof peer !== 'string') theirs.push(await typical(peer, 3, () => peer.run('officeParser', path)));
      ours.push(timing);
    } catch (error) {
      console.error(`${path} is left out. ${error}`);
    }
  }
  const what = `${format} to Markdown, ${ours.length} of ${counted(paths.length, 'given files')}, REST`;
  if (ours.length === 0) return { what, result: 'not judged: none was read by both' };
  return race(what, total(ours), 'officeparser', typeof peer === 'string' ? peer : total(theirs));
}

export default async function* office(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const large = bench.scaled(LARGE);
  for (const format of bench.formats ?? OFFICE_FORMATS) {
    const peer = UNREAD_BY_PEER.includes(format)
      ? 'officeparser does not read it'
      : (startPeer(bench, 'officeparser') ?? NO_PEER);
    const given = givenFiles(bench, format);
    if (given.length > 0) yield await compareGiven(format, given, service, peer);
    for (const [size, turns] of [
      [SMALL, SMALL_TURNS],
      [large, 1],
    ]) {
      const what = `${format} to Markdown, ${megabytes(size)} unzipped, REST`;
      yield await compare(what, await officeFile(format, size), turns, service, peer);
    }
    if (typeof peer !== 'string') peer.stop();
  }
}

import { join } from 'node:path';
import { plural } from '../../src/cli/terminal/plural.ts';
import { type LoadedBook, parseBook, previewBook } from '../harness/book-jobs.ts';
import type { Bench } from '../harness/case.ts';
import { scratchFolder } from '../harness/commands.ts';
import { counted, type Figure, pace, race, times } from '../harness/figure.ts';
import { fileAt, ingest, preview, unseen } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { type Timing, time, total } from '../harness/timing.ts';
import { type BookFile, books } from '../inputs/given.ts';
import { LITEPARSE, NO_PEER, PDF_LIB, type Peer, startPeer } from '../peers/peer.ts';

interface Book extends LoadedBook {
  readonly pages: number;
  readonly firstPages: readonly number[];
}

const ingestBook = (service: Service, { file }: Book): Promise<unknown> => ingest(service, unseen(file));

/** `theirs` is what a user of the peers runs to the same end, and `lead` how many times as fast we mean to be. */
const RACES = [
  { what: 'Preview, GraphQL', job: previewBook, theirs: ['LiteParse'], lead: 3 },
  { what: 'Parse to Markdown, REST', job: parseBook, theirs: ['LiteParse'], lead: 2 },
  { what: 'Ingest, GraphQL', job: ingestBook, theirs: ['LiteParse', 'pdf-lib'], lead: 2 },
];

/** Finds where the peer is to cut, which it cannot tell for itself. */
async function survey(service: Service, book: BookFile): Promise<Book> {
  const file = await fileAt(book.path);
  const { chapters, pageCount } = await preview(service, unseen(file));
  const firstPages = [...new Set(chapters.flatMap(({ pageStart }) => pageStart ?? []))];
  return { ...book, file, pages: pageCount ?? 0, firstPages };
}

/** One book at a time, each side in turn, so that both meet the same machine. */
async function* oneByOne(service: Service, peer: Peer | null, shelf: Book[], out: string): AsyncGenerator<Figure> {
  const laps: Record<string, Timing>[] = [];
  for (const book of [shelf[0], ...shelf]) {
    const { path, firstPages, lastWords } = book;
    const lap: Record<string, Timing> = {};
    for (const { what, job } of RACES) lap[what] = await time(service, () => job(service, book));
    if (peer) {
      lap.LiteParse = await time(peer, () => peer.run('liteParse', path, lastWords));
      lap['pdf-lib'] = await time(peer, () => peer.run('pdfLib', path, firstPages, out));
    }
    laps.push(lap);
  }
  // The first lap only warms both sides up.
  const totalOf = (...names: string[]): Timing => total(laps.slice(1).flatMap((lap) => names.map((name) => lap[name])));
  for (const { what, theirs, lead } of RACES) {
    const peers = peer ? totalOf(...theirs) : NO_PEER;
    yield race(`${what}: ${describe(shelf)}, one by one`, totalOf(what), theirs.join(' and '), peers, lead);
  }
}

/** All the books at once, against two processes of the peers that each take the next. */
async function batch(service: Service, pair: (Peer | null)[], shelf: Book[], out: string): Promise<Figure> {
  const ours = await time(service, () => Promise.all(shelf.map((book) => ingestBook(service, book))));
  const row = { what: `Ingest, GraphQL: ${describe(shelf)}, all at once`, measured: pace(pagesIn(shelf), ours) };
  const peers = pair.filter((peer) => peer !== null);
  if (peers.length === 0) return { ...row, result: `not judged: ${NO_PEER}` };

  async function work(peer: Peer, queue: Iterable<Book>): Promise<void> {
    for (const { path, firstPages, lastWords } of queue) {
      await peer.run('liteParse', path, lastWords);
      await peer.run('pdfLib', path, firstPages, out);
    }
  }
  await Promise.all(peers.map((peer) => work(peer, [shelf[0]])));
  const queue = shelf.values();
  const theirs = await time(peers[0], () => Promise.all(peers.map((peer) => work(peer, queue))));
  const against = `LiteParse and pdf-lib in two processes: ${pace(pagesIn(shelf), theirs)}`;
  return { ...row, against, figure: times(theirs.ms / ours.ms) };
}

const pagesIn = (shelf: readonly Book[]): number => shelf.reduce((sum, { pages }) => sum + pages, 0);
const describe = (shelf: readonly Book[]): string =>
  `${counted(pagesIn(shelf), 'pages')} in ${plural(shelf.length, 'book')}`;

export default async function* peers(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const out = join(await scratchFolder(bench), 'chapter.pdf');
  const shelf: Book[] = [];
  for (const book of await books(bench)) shelf.push(await survey(service, book));
  const peer = startPeer(bench, LITEPARSE, PDF_LIB);
  yield* oneByOne(service, peer, shelf, out);
  yield await batch(service, [peer, startPeer(bench, LITEPARSE, PDF_LIB)], shelf, out);
}

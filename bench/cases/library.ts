import { sql } from 'kysely';
import * as api from '../../src/api/generated/operations.ts';
import { openDatabase } from '../../src/store/database/open-database.ts';
import { toGlobalId } from '../../src/store/ids.ts';
import { WORDS } from '../../test/builders/book.ts';
import { testLog } from '../../test/support/database.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { copyBooks } from '../harness/copy-books.ts';
import { atMost, counted, duration, type Figure } from '../harness/figure.ts';
import { chapterTree, fileAt, ingest } from '../harness/jobs.ts';
import { createStorage, hasPostgres, type Service, startService, withoutPostgres } from '../harness/service.ts';
import { percentile, sample } from '../harness/timing.ts';
import { shelf } from '../inputs/textbook.ts';
import { nameOf, wordOf } from '../inputs/writer.ts';

const FEW = 10;
const MANY = 1000;
const PAGES = 40;
const TURNS = 100;
const LIMIT = 3;

const COMMON = ['river', 'sand', 'farmers', 'fleuve', 'paysans', 'النهر', 'المطر'];
const PHRASES = Object.values(WORDS).map((text) => text.split(' ').slice(1, 4).join(' '));

/** By what they ask: the variables of each turn. */
const SEARCHES: Record<string, (turn: number) => api.SearchQueryVariables> = {
  'a word on every page': (turn) => ({ query: COMMON[turn % COMMON.length] }),
  'a word in most books': (turn) => ({ query: wordOf(200 + turn) }),
  'a word in one book': (turn) => ({ query: nameOf(0, turn) }),
  'two words': (turn) => ({ query: `${wordOf(turn % 20)} ${wordOf(100 + turn)}` }),
  'three common words': (turn) => ({ query: PHRASES[turn % PHRASES.length] }),
  'a quoted phrase': (turn) => ({ query: `"${PHRASES[turn % PHRASES.length]}"` }),
  'a word, in French books': (turn) => ({ query: wordOf(turn), filter: { language: 'fr' } }),
};

async function latencies(service: Service, books: readonly string[]): Promise<Map<string, number>> {
  const p95s = new Map<string, number>();
  async function measure(what: string, ask: (turn: number) => Promise<unknown>): Promise<void> {
    p95s.set(what, percentile(await sample((turn) => turn < TURNS, ask), 0.95));
  }

  await measure('Chapter tree', (turn) => chapterTree(service, books[(7 * turn) % books.length]));
  await measure('Review queue', async () => {
    const { nodes } = await service.call(api.ReviewQueueDocument, { first: FEW });
    ensure(nodes.length === FEW, 'The review queue is short.');
  });
  for (const [what, variablesOf] of Object.entries(SEARCHES)) {
    let hits = 0;
    await measure(`Search for ${what}`, async (turn) => {
      hits += (await service.call(api.SearchDocument, { first: 10, ...variablesOf(turn) })).nodes.length;
    });
    ensure(hits > 0, `No search for ${what} found anything.`);
  }
  return p95s;
}

export default async function* library(bench: Bench): AsyncGenerator<Figure> {
  const copies = bench.scaled(MANY / FEW - 1);
  const stored = `${counted(FEW * (copies + 1), 'books')} of ${PAGES} pages`;
  if (!hasPostgres) return yield withoutPostgres(`Chapter tree, review queue and search with ${stored}`);

  const service = await startService(bench, await createStorage(bench, 'PostgreSQL'));
  const { db, close } = await openDatabase({ url: String(service.storage.DATABASE_URL) }, testLog);
  bench.defer(close);
  async function measureStore(): Promise<Map<string, number>> {
    await sql`vacuum analyze`.execute(db);
    await sql`checkpoint`.execute(db);
    const books = await db.selectFrom('references').select('id').execute();
    const ids = books.map(({ id }) => toGlobalId('Reference', id));
    // A cold service would be slow with few books, and flatter the ratio.
    await latencies(service, ids);
    return latencies(service, ids);
  }

  await Promise.all((await shelf(FEW, PAGES)).map(async (path) => ingest(service, await fileAt(path))));
  await db.updateTable('segments').set({ reviewState: 'FLAGGED' }).where('position', 'in', [2, 3]).execute();
  const few = await measureStore();
  await copyBooks(db, copies);
  for (const [what, p95] of await measureStore()) {
    const base = few.get(what) ?? Number.NaN;
    yield {
      what: `${what}, p95 with ${stored}, PostgreSQL`,
      measured: duration(p95),
      against: `${FEW} books: ${duration(base)}`,
      ...atMost(LIMIT, p95 / base),
    };
  }
}

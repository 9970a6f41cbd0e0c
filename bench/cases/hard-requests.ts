import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { getIntrospectionQuery } from 'graphql';
import { openRawSocket } from '../../test/support/raw-socket.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atMost, counted, duration, type Figure, megabytes } from '../harness/figure.ts';
import { fileAt, ingest } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { watchStalls } from '../harness/stalls.ts';
import { memoryDuring } from '../harness/usage.ts';
import { textbook } from '../inputs/textbook.ts';

const STALL_LIMIT_MS = 250;
const DEAF = { queries: 200, forMs: 8000, limitBytes: 300e6, stopLimitMs: 5000 };

const times = (count: number, text: (n: number) => string, between = ' '): string =>
  Array.from({ length: count }, (_, n) => text(n)).join(between);
const chapters = (fields: string): string => `{ chapters(first: 500) { nodes { ${fields} } } }`;
const json = (query: string, variables?: object): Blob =>
  new Blob([JSON.stringify({ query, variables })], { type: 'application/json' });

function parseOf(fields: string, file: File): FormData {
  const form = new FormData();
  const query = `mutation ($file: File!) { parseDocument(input: { file: $file }) { ${fields} } }`;
  form.set('operations', JSON.stringify({ query, variables: { file: null } }));
  form.set('map', '{"0":["variables.file"]}');
  form.set('0', file);
  return form;
}

const ANSWERED = /^\{"data":\{/;
const REFUSED = /LIMIT_EXCEEDED/;
const INVALID = /GRAPHQL_VALIDATION_FAILED|BAD_USER_INPUT/;

type Trial = readonly [what: string, expected: RegExp, body: Blob | FormData, path?: string];

function* trials(rows: number): Generator<Trial> {
  const nested = `${'chunks { chapter { '.repeat(4)} chunks { text } ${'} }'.repeat(4)}`;
  yield ['chunks nested five times', REFUSED, json(`{ chapters { nodes { ${nested} } } }`)];
  yield ["every chunk with its chapter's Markdown", REFUSED, json(chapters('chunks { text chapter { markdown } }'))];
  yield ['all Markdown and all chunks', ANSWERED, json(chapters('markdown chunks { chunkId text headings }'))];
  yield ['all Markdown four times', ANSWERED, json(chapters(times(4, (n) => `m${n}: markdown`)))];
  const snippets = times(50, (n) => `s${n}: snippet { text }`);
  yield ['5,000 snippets', ANSWERED, json(`{ search(query: "river water", first: 100) { nodes { ${snippets} } } }`)];

  const schemas = `{ ${times(50, (n) => `s${n}: __schema { types { ...FullType } }`)} } fragment`;
  const introspection = schemas + getIntrospectionQuery().replace(/^[\s\S]*?fragment/, '');
  yield ['the schema 50 times', REFUSED, json(introspection)];

  yield ['1,000 fields of one name', /./, json(`{ ${times(1000, () => '__typename')} }`)];
  const longArguments = times(499, () => `node(id: "${'x'.repeat(450)}") { id }`);
  yield ['499 fields of one name with long arguments', /./, json(`{ ${longArguments} }`)];
  const filters = times(330, () => `chapters(filter: { type: [${times(45, () => 'UNIT')}] }) { totalCount }`);
  yield ['330 fields of one name with long lists', /./, json(`{ ${filters} }`)];
  const chain = times(499, (n) => `fragment f${n} on Query { __typename ...f${n + 1} }`);
  yield ['a chain of 500 fragments', /./, json(`{ ...f0 } ${chain} fragment f499 on Query { __typename }`)];
  yield [
    '100 unknown types',
    INVALID,
    json(`query (${times(100, (n) => `$v${n}: ChapterConnectionInput${n}`)}) { __typename }`),
  ];
  yield ['a query of 4 MB of comments', REFUSED, json(`${'#\n'.repeat(1_300_000)}{ __typename }`)];

  const filtered = 'query ($filter: ChapterFilter) { chapters(filter: $filter) { totalCount } }';
  const keys = (count: number): object => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, n]));
  yield ['a variable of a million values', REFUSED, json(filtered, { filter: { type: Array(1_300_000).fill({}) } })];
  yield ['a list of 99,000 values', ANSWERED, json(filtered, { filter: { type: Array(99_000).fill('UNIT') } })];
  yield ['an object of 99,000 unknown fields', INVALID, json(filtered, { filter: keys(99_000) })];
  yield ['metadata of 99,000 fields', /./, json(filtered, { filter: { metadata: keys(99_000) } })];
  const repeated = `query ($v: JSON) { chapters(filter: { metadata: { ${times(100, (n) => `k${n}: $v`)} } }) { totalCount } }`;
  yield ['a variable of 4 MB used 100 times', REFUSED, json(repeated, { v: { text: 'x'.repeat(4e6) } })];

  const sheet = new File([times(rows, (row) => times(10, (cell) => `${row}.${cell}`, ','), '\n')], 'flows.csv');
  yield [`the blocks of a sheet of ${counted(rows, 'rows')}`, ANSWERED, parseOf('blocks', sheet)];
  const text = new File([`${'يجري النهر من الجبل إلى البحر '.repeat(20)}\n\n`.repeat(rows / 2)], 'river.txt');
  yield [`the Markdown of ${megabytes(text.size)} of Arabic`, ANSWERED, parseOf('markdown', text)];
  const rest = '/file-parser/v1/upload?filename=river.txt&render_markdown=true';
  yield ['the same with its blocks, through REST', /^\{"document"/, text, rest];
}

/** The start of the answer. All of it is read, but not kept. */
async function ask(service: Service, [, , body, path = '/graphql']: Trial): Promise<string> {
  const response = await service.request(path, { method: 'POST', body });
  let start = '';
  for await (const piece of response.body ?? []) if (start.length < 2000) start += Buffer.from(piece).toString();
  return start;
}

async function* deafClients(service: Service): AsyncGenerator<Figure> {
  const query = chapters('markdown');
  const socket = await openRawSocket(service.url, service.headers);
  const streams: ClientRequest[] = [];
  const headers = { ...service.headers, accept: 'text/event-stream', 'content-type': 'application/json' };
  const ways = {
    'a WebSocket': (n: number) => socket.subscribe(String(n), query),
    'server-sent events': () => {
      const stream = request(`${service.url}/graphql`, { method: 'POST', headers });
      // With no listener for it, Node would read the response.
      streams.push(
        stream
          .on('response', () => {})
          .on('error', () => {})
          .end(JSON.stringify({ query })),
      );
    },
  };
  socket.raw.pause();
  for (const [way, send] of Object.entries(ways)) {
    const { before, peak } = await memoryDuring(service.pid, async () => {
      for (let n = 0; n < DEAF.queries; n++) send(n);
      await sleep(DEAF.forMs);
    });
    const what = `Memory growth: ${DEAF.queries} queries for all Markdown over ${way}, none of them read`;
    yield { what, measured: megabytes(peak), ...atMost(DEAF.limitBytes, peak - before, megabytes) };
    if (streams.length === 0) await Promise.all([once(socket.raw, 'close'), socket.raw.terminate()]);
  }

  const again = await openRawSocket(service.url, service.headers);
  again.raw.pause();
  for (let n = 0; n < DEAF.queries; n++) again.subscribe(String(n), query);
  const began = performance.now();
  ensure((await service.stop()) === 0, 'The service did not exit with 0.');
  yield { what: 'Shutdown with such clients', ...atMost(DEAF.stopLimitMs, performance.now() - began, duration) };
  again.raw.terminate();
  for (const stream of streams) stream.destroy();
}

export default async function* hardRequests(bench: Bench): AsyncGenerator<Figure> {
  const watch = await watchStalls(bench);
  const service = await startService(bench, undefined, watch.settings);
  const pages = bench.scaled(3000);
  const { referenceId } = await ingest(service, await fileAt(await textbook({ pages })));

  async function measure(trial: Trial, atOnce = 1): Promise<Figure> {
    const [what, expected] = trial;
    await watch.longest();
    const began = performance.now();
    const [answer] = await Promise.all(Array.from({ length: atOnce }, () => ask(service, trial)));
    const took = performance.now() - began;
    const { ms, cpuMs } = await watch.longest();
    ensure(expected.test(answer), `For ${what}, the answer was ${answer.slice(0, 300)}`);
    return {
      what: `Longest stall of the API's thread: ${what}${atOnce > 1 ? `, ${atOnce} at once` : ''}`,
      measured: `${duration(ms)} (CPU ${duration(cpuMs)})`,
      against: `the whole request: ${duration(took)}`,
      ...atMost(STALL_LIMIT_MS, ms, duration),
    };
  }

  const all = [...trials(bench.scaled(100_000))];
  for (const trial of all) yield await measure(trial);
  for (const trial of all.filter(([what]) => /nested|99,000 fields/.test(what))) yield await measure(trial, 20);

  const parts = Array.from({ length: pages }, (_, n) => ({ title: `Page ${n + 1}`, start: { page: n + 1 } }));
  const input = { referenceId, chapters: parts };
  const commit = 'mutation ($input: CommitPreviewInput!) { commitPreview(input: $input) { id } }';
  yield await measure([`a commit of ${counted(pages, 'chapters')}`, ANSWERED, json(commit, { input })]);
  const tree = '{ splitRuns { nodes { chapterTree { title chapter { id path reasons pdfUrl } } } } }';
  yield await measure(['their tree', ANSWERED, json(tree)]);
  const { latestRun } = await service.call(`{ reference(id: "${referenceId}") { latestRun { id } } }`);
  const cancel = `mutation { cancelRun(id: "${latestRun.id}") { id } }`;
  yield await measure(['cancelling them', ANSWERED, json(cancel)]);

  // The heap has grown by now, which would hide any growth.
  await service.stop();
  yield* deafClients(await startService(bench, service.storage));
}

import {
  type GraphQLOutputType,
  getNamedType,
  isInterfaceType,
  isLeafType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createApi } from '../../../src/api/create-api.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { schema } from '../../../src/api/graphql/schema.ts';
import { ROLES, type Role } from '../../../src/store/model.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { createClient, seen, type TestClient } from '../../support/client.ts';
import { type Deployment, deploy } from '../../support/deployment.ts';
import { chapterBook, fileOf, markdownBook, plainBook } from '../../support/library.ts';
import { samplePacket, setUpPackets } from '../../support/packets.ts';
import { startTestService } from '../../support/service.ts';

/** Stands in everything that the owner's project holds. */
const SECRET = 'dogwood';

let service: Deployment;
let owner: Awaited<ReturnType<Deployment['newProject']>>;
let members: Record<Role, TestClient>;
let stranger: TestClient;
let ids: Record<
  | 'Reference'
  | 'SplitRun'
  | 'Chapter'
  | 'Splitter'
  | 'SplitterVersion'
  | 'next'
  | 'key'
  | 'project'
  | 'Section'
  | 'Table'
  | 'TableRevision'
  | 'Row'
  | 'packet'
  | 'nextSection'
  | 'rule'
  | 'heldRow'
  | 'event',
  string
>;
let runIds: string[];
let urls: Record<'reference' | 'pdf' | 'asset', string>;

beforeAll(async () => {
  service = await deploy();
  owner = await service.newProject(SECRET);
  stranger = await service.newProject();
  members = {
    READER: await owner.withRole('READER'),
    REVIEWER: await owner.withRole('REVIEWER'),
    ADMIN: owner,
  };

  const splitter = await owner.call(api.CreateSplitterDocument, { input: { name: SECRET } });
  const book = await owner.ingest(
    await chapterBook(),
    { splitterId: splitter.id, reviewPolicy: 'HOLD_ALL' },
    { title: SECRET },
  );
  await owner.call(api.ApproveChaptersDocument, { chapters: [seen(book.chapters[1])] });
  const [, chapter, next] = (await owner.settled(book.id)).chapters;
  const figure = await buildPdf({
    pages: [{ texts: [SECRET], images: [{ box: { left: 100, top: 200, right: 400, bottom: 450 } }] }],
  });
  const illustrated = await owner.ingest(fileOf(figure, 'figure.pdf'), { reviewPolicy: 'HOLD_NONE' });

  const packets = await setUpPackets(owner);
  const packet = await packets.process(await samplePacket(), { reviewPolicy: 'HOLD_ALL' });
  await owner.call(api.ApproveSectionsDocument, { sections: [seen(packet.sections[1])] });
  await packets.settled(packet.id);
  const items = packets.tables.order_items;
  const [row] = await packets.rows('order_items', { state: ['WAITING'] });
  await owner.call(api.ApproveRowsDocument, { rows: [seen(row)] });
  await owner.call(api.CorrectRowDocument, {
    row: seen((await packets.rows('order_items'))[0]),
    values: { description: SECRET },
  });
  await owner
    .call(api.ExtractReferenceDocument, {
      input: { referenceId: (await owner.upload(await plainBook(1, SECRET))).id, tableId: packets.tables.orders },
    })
    .then(({ id }) => packets.settled(id));

  ids = {
    packet: packet.referenceId,
    Section: packet.sections[1].id,
    nextSection: packet.sections[2].id,
    Table: items,
    TableRevision: (await owner.call(`{ table(id: "${items}") { latestRevision { id } } }`)).latestRevision.id,
    Row: row.id,
    rule: packets.rules.Items.id,
    heldRow: (await owner.call(api.RowReviewQueueDocument)).nodes[0].id,
    event: (await owner.call(api.EventsDocument)).nodes[0].id,
    Reference: book.referenceId,
    SplitRun: book.id,
    Chapter: chapter.id,
    Splitter: splitter.id,
    SplitterVersion: splitter.versions[0].id,
    next: next.id,
    key: (await owner.withRole('READER')).keyId,
    project: owner.projectId,
  };
  runIds = (await owner.call('{ splitRuns { nodes { id } } }')).nodes.map(({ id }) => id);
  urls = {
    reference: (await owner.upload(await chapterBook())).fileUrl,
    pdf: chapter.pdfUrl,
    asset: illustrated.chapters[0].assets[0].url,
  };
});
afterAll(() => service.stop());

const TABLE = 'name: "x", columns: [{ name: "x", type: TEXT }]';
const chapter = (id = ids.Chapter): string => `{ id: "${id}", revision: 1 }`;

/**
 * For each root field: the least role that may use it, and arguments that aim it at the owner's project. The owner's own
 * calls run in this order. `$file` is a small PDF.
 */
const FIELDS: Record<string, [Role | 'OPERATOR', ...(() => string)[]]> = {
  viewer: ['READER'],
  parsers: ['READER'],
  node: ['READER', ...nodeTypes().map((type) => () => `id: "${ids[type as keyof typeof ids]}"`)],
  reference: ['READER', () => `id: "${ids.Reference}"`],
  references: ['READER', () => 'first: 5', () => `first: 5, filter: { referenceIds: ["${ids.Reference}"] }`],
  splitRun: ['READER', () => `id: "${ids.SplitRun}"`],
  splitRuns: ['READER', () => 'first: 5'],
  chapter: ['READER', () => `id: "${ids.Chapter}"`],
  chapters: ['READER', () => 'first: 5'],
  reviewQueue: ['READER', () => 'first: 5'],
  splitters: ['READER', () => 'first: 5'],
  search: ['READER', () => `query: "${SECRET}"`, () => `query: "pupils", filter: { chapterIds: ["${ids.Chapter}"] }`],
  events: ['READER'],
  project: ['READER', () => 'name: null', () => `name: "${SECRET}"`],
  projects: ['OPERATOR'],
  ingestionProgress: ['READER', () => `runId: "${ids.SplitRun}"`],
  projectProgress: ['READER'],
  parseDocument: ['READER', () => 'input: { file: $file }'],
  previewExtraction: ['READER', () => 'input: { file: $file, columns: [{ name: "x", type: TEXT }] }'],
  previewSplit: [
    'READER',
    () => `input: { referenceId: "${ids.Reference}" }`,
    () => `input: { file: $file, splitterId: "${ids.Splitter}" }`,
    () => `input: { file: $file, splitterVersionId: "${ids.SplitterVersion}" }`,
  ],
  previewPacket: ['READER', () => `input: { referenceId: "${ids.packet}" }`],
  section: ['READER', () => `id: "${ids.Section}"`],
  sectionReviewQueue: ['READER', () => 'first: 5'],
  table: ['READER', () => `id: "${ids.Table}"`],
  tables: ['READER', () => 'first: 5'],
  row: ['READER', () => `id: "${ids.Row}"`],
  rowReviewQueue: ['READER', () => 'first: 5'],
  routingRules: ['READER'],
  approveRows: ['REVIEWER', () => `rows: [${chapter(ids.Row)}]`],
  rejectRows: ['REVIEWER', () => `rows: [${chapter(ids.Row)}]`],
  correctRow: ['REVIEWER', () => `row: ${chapter(ids.Row)}, values: { code: "1" }`],
  approveSections: ['REVIEWER', () => `sections: [${chapter(ids.Section)}]`],
  rejectSections: ['REVIEWER', () => `sections: [${chapter(ids.Section)}]`],
  correctSection: ['REVIEWER', () => `section: ${chapter(ids.Section)}, label: "x"`],
  mergeSections: ['REVIEWER', () => `sections: [${chapter(ids.Section)}, ${chapter(ids.nextSection)}]`],
  splitSection: ['REVIEWER', () => `section: ${chapter(ids.Section)}, start: { page: 3 }`],
  routeSection: ['REVIEWER', () => `section: ${chapter(ids.Section)}, route: { tableId: "${ids.Table}" }`],
  retrySection: ['REVIEWER', () => `id: "${ids.Section}"`],
  createTable: ['ADMIN', () => `input: { ${TABLE} }`],
  updateTable: ['ADMIN', () => `id: "${ids.Table}", revision: 1, input: { ${TABLE} }`],
  deleteTable: ['ADMIN', () => `id: "${ids.Table}"`],
  createRoutingRule: ['ADMIN', () => `input: { name: "x", tableId: "${ids.Table}" }`],
  updateRoutingRule: ['ADMIN', () => `id: "${ids.rule}", revision: 1, input: { name: "y", keepOnly: true }`],
  deleteRoutingRule: ['ADMIN', () => `id: "${ids.rule}"`],
  splitPacket: ['ADMIN', () => `input: { referenceId: "${ids.packet}" }`],
  extractReference: ['ADMIN', () => `input: { referenceId: "${ids.packet}", tableId: "${ids.Table}" }`],
  approveChapters: ['REVIEWER', () => `chapters: [${chapter()}]`],
  rejectChapters: ['REVIEWER', () => `chapters: [${chapter()}]`],
  renameChapter: ['REVIEWER', () => `chapter: ${chapter()}, title: "x"`],
  retypeChapter: ['REVIEWER', () => `chapter: ${chapter()}, type: APPENDIX`],
  moveBoundary: ['REVIEWER', () => `chapter: ${chapter()}, start: { page: 5 }`],
  mergeChapters: ['REVIEWER', () => `chapters: [${chapter()}, ${chapter(ids.next)}]`],
  splitChapter: ['REVIEWER', () => `chapter: ${chapter()}, start: { page: 5 }, title: "x"`],
  shiftChapters: ['REVIEWER', () => `runId: "${ids.SplitRun}", revision: 1, pages: 1`],
  retryChapter: ['REVIEWER', () => `id: "${ids.Chapter}"`],
  retryRun: ['REVIEWER', () => `id: "${ids.SplitRun}"`],
  updateReference: ['REVIEWER', () => `input: { id: "${ids.Reference}", title: "x" }`],
  addReferenceDetails: ['REVIEWER', () => `input: { id: "${ids.Reference}", metadata: { grade: 4 } }`],
  cancelRun: ['ADMIN', () => `id: "${ids.SplitRun}"`],
  uploadReference: ['ADMIN', () => 'input: { file: $file }'],
  splitReference: ['ADMIN', () => `input: { referenceId: "${ids.Reference}" }`],
  commitPreview: [
    'ADMIN',
    () => `input: { referenceId: "${ids.Reference}", chapters: [{ title: "x", start: { page: 1 } }] }`,
  ],
  createSplitter: ['ADMIN', () => 'input: { name: "x" }'],
  updateSplitter: ['ADMIN', () => `input: { id: "${ids.Splitter}", version: 1 }`],
  createApiKey: ['ADMIN', () => `input: { name: "x", role: READER, projectId: "${ids.project}" }`],
  revokeApiKey: ['ADMIN', () => `id: "${ids.key}"`],
  createProject: ['OPERATOR', () => 'input: { name: "x" }'],
  setProjectLimits: ['OPERATOR', () => `input: { projectId: "${ids.project}", retryBudget: 1 }`],
  deleteReference: ['ADMIN', () => `id: "${ids.Reference}"`],
};

/** For each route: who may use it and, where its path has parameters, a URL of the owner's. */
const ROUTES: Record<string, [Role | 'SIGNED_URL' | 'PUBLIC', (() => string)?]> = {
  'GET /': ['PUBLIC'],
  'GET /console/:folder/:file': ['PUBLIC', () => '/console/wasm/openjpeg.wasm'],
  'GET /samples/:name.pdf': ['PUBLIC', () => '/samples/textbook.pdf'],
  'POST /sign-in': ['PUBLIC'],
  'GET /graphql': ['READER', () => '/graphql?query={references{nodes{title}}}'],
  'POST /graphql': ['READER'],
  'POST /references': ['ADMIN'],
  'GET /references/:id/chunks.jsonl': ['READER', () => `/references/${ids.Reference}/chunks.jsonl`],
  'GET /references/:id/chapters.zip': ['READER', () => `/references/${ids.Reference}/chapters.zip`],
  'GET /tables/:id/rows.csv': ['READER', () => `/tables/${ids.Table}/rows.csv`],
  'GET /tables/:id/rows.jsonl': ['READER', () => `/tables/${ids.Table}/rows.jsonl`],
  'GET /exports/chunks.jsonl': ['READER'],
  'GET /exports/chapters.zip': ['READER'],
  'GET /files/references/:id': ['SIGNED_URL', () => urls.reference],
  'GET /files/chapters/:id/pdf': ['SIGNED_URL', () => urls.pdf],
  'GET /files/chapters/:id/assets/:index': ['SIGNED_URL', () => urls.asset],
  'GET /file-parser/v1/info': ['READER'],
  'POST /file-parser/v1/upload': ['READER'],
  'POST /file-parser/v1/upload/markdown': ['READER'],
  'POST /file-parser/v1/parse-local': ['READER'],
  'POST /file-parser/v1/parse-local/markdown': ['READER'],
};

function nodeTypes(): string[] {
  const node = schema.getType('Node');
  return isInterfaceType(node) ? schema.getPossibleTypes(node).map(({ name }) => name) : [];
}

const ROOTS = Object.entries({
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
}).flatMap(([kind, root]) => Object.values(root?.getFields() ?? {}).map((field) => ({ kind, field })));

/** Every field that needs no argument, to a depth. A key's list of keys takes a role of its own, and is tested with them. */
function selectionOf(type: GraphQLOutputType, depth: number): string {
  const named = getNamedType(type);
  if (!isObjectType(named) && !isInterfaceType(named)) return '';
  const fields = Object.values(named.getFields())
    .filter(({ name, args }) => name !== 'apiKeys' && !args.some((arg) => isNonNullType(arg.type)))
    .filter((field) => depth > 0 || isLeafType(getNamedType(field.type)))
    .map((field) => `${field.name} ${selectionOf(field.type, depth - 1)}`);
  return `{ __typename ${fields.join(' ')} }`;
}

function operationsOf(name: string): string[] {
  const { kind, field } =
    ROOTS.find((root) => root.field.name === name) ?? expect.unreachable(`${name} is not in the schema`);
  const [, ...variants] = FIELDS[name];
  return (variants.length > 0 ? variants.map((args) => `(${args()})`) : ['']).map(
    (args) =>
      `${kind} ${args.includes('$file') ? '($file: File!)' : ''} { ${name}${args} ${selectionOf(field.type, 1)} }`,
  );
}

/** The answer, or a subscription's first event, or the code of the error. */
async function attempt(client: TestClient, operation: string, transport: 'sse' | 'ws' = 'sse') {
  try {
    if (operation.startsWith('subscription') || transport === 'ws') {
      for await (const event of client.subscribe(operation, {}, transport))
        return { code: null, text: JSON.stringify(event) };
    }
    const variables = operation.includes('$file')
      ? { file: fileOf(await buildPdf({ pages: [{ texts: ['A page of nobody.'] }] }), 'page.pdf') }
      : {};
    return { code: null, text: JSON.stringify(await client.call(operation, variables)) };
  } catch (error) {
    return { code: error.code ?? error.message, text: String(error.message) };
  }
}

const snapshot = () => service.storedFor(owner.projectId);

const leaks = (text: string): string[] =>
  [SECRET, ...Object.values(ids), ...runIds].filter((secret) => text.includes(secret));
const rolesBelow = (role: Role | 'OPERATOR'): readonly Role[] =>
  role === 'OPERATOR' ? ROLES : ROLES.slice(0, ROLES.indexOf(role));

it('this test knows every root field, every kind of node and every route', async () => {
  expect(ROOTS.map(({ field }) => field.name).sort()).toEqual(Object.keys(FIELDS).sort());
  expect(Object.keys(ids)).toEqual(expect.arrayContaining(nodeTypes()));
  // A running node does not list its routes.
  const twin = await startTestService();
  onTestFinished(twin.stop);
  const { routes, close } = await createApi(twin.services);
  await close();
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(ROUTES).sort());
});

describe.each(Object.entries(ROUTES))('%s', (route, [access, urlOf]) => {
  const [method, path] = route.split(' ');
  const send = (client: TestClient, url = urlOf?.() ?? path) => client.request(url, { method });

  it('gives nothing to no key, a lesser role or another project', async () => {
    const nobody = createClient(service.url, null);
    if (access === 'PUBLIC') {
      const text = await (await send(nobody)).text();
      expect(leaks(text)).toEqual([]);
      expect(text).not.toMatch(/fsk_/);
      return;
    }
    if (access === 'SIGNED_URL') {
      expect((await send(nobody)).status).toBe(200);
      for (const client of [nobody, stranger]) expect((await send(client, urlOf?.().split('?')[0])).status).toBe(403);
      return;
    }
    for (const client of [nobody, createClient(service.url, 'unknown')]) expect((await send(client)).status).toBe(401);
    for (const role of rolesBelow(access)) expect((await send(members[role])).status).toBe(403);
    expect(leaks(await (await send(stranger)).text())).toEqual([]);

    const own = await send(members[access]);
    expect([401, 403, 404, 500]).not.toContain(own.status);
    if (/chunks|chapters|rows|GET \/graphql/.test(route)) expect(leaks(await own.text())).toContain(SECRET);
  });
});

it("the routes of every node say nothing of a project, and no project's key opens the metrics", async () => {
  for (const client of [createClient(service.url, null), stranger, ...Object.values(members)]) {
    for (const { url } of service.nodes) {
      const answers = await Promise.all(['/healthz', '/readyz', '/metrics'].map((path) => client.request(url + path)));
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 401]);
      expect(leaks((await Promise.all(answers.map((answer) => answer.text()))).join())).toEqual([]);
    }
  }
  const metrics = await (await service.operator.request('/metrics')).text();
  expect([metrics.includes('fascicle_usage_total'), leaks(metrics)]).toEqual([true, []]);
});

describe('the schema', () => {
  it("keeps a project's keys to its admins, and its usage and its feed's cursors to itself", async () => {
    const keys = '{ project { apiKeys { id name hint } } }';
    for (const role of rolesBelow('ADMIN')) expect((await attempt(members[role], keys)).code).toBe('FORBIDDEN');
    expect(leaks((await attempt(owner, keys)).text)).toEqual([ids.key]);
    expect(leaks((await attempt(stranger, keys)).text)).toEqual([]);

    const pagesRead = async (client) => (await client.call('{ project { usage { pagesRead } } }')).usage.pagesRead;
    expect([(await pagesRead(owner)) > 0, await pagesRead(await service.newProject())]).toEqual([true, 0]);
    const feed = `{ events(after: "${ids.event}") { nodes { data } } }`;
    expect([(await attempt(owner, feed)).code, (await attempt(stranger, feed)).code]).toEqual([null, 'BAD_USER_INPUT']);
  });

  it("lets no other project tie its own things to the owner's", async () => {
    const packets = await setUpPackets(await service.newProject());
    const own = await packets.process(await samplePacket());
    const { admin, tables, rules } = packets;
    const book = await admin.ingest(await chapterBook());
    const [item] = await packets.rows('order_items');
    const at = ({ id, revision }) => `{ id: "${id}", revision: ${revision} }`;
    const reference = `referenceId: "${own.referenceId}"`;
    const parent = `${TABLE}, parent: { tableId: "${ids.Table}", columns: ["x"] }`;
    const splitters = [`splitterId: "${ids.Splitter}"`, `splitterVersionId: "${ids.SplitterVersion}"`];
    const calls = [
      ...splitters.flatMap((splitter) => [
        ...['previewSplit', 'previewPacket', 'splitReference', 'splitPacket'].map(
          (name) => `${name}(input: { ${reference}, ${splitter} })`,
        ),
        `commitPreview(input: { ${reference}, ${splitter}, chapters: [{ title: "x", start: { page: 1 } }] })`,
      ]),
      `extractReference(input: { ${reference}, tableId: "${ids.Table}" })`,
      `routeSection(section: ${at(own.sections[1])}, route: { tableId: "${ids.Table}" })`,
      `createTable(input: { ${parent} })`,
      `updateTable(id: "${tables.order_items}", revision: 1, input: { ${parent} })`,
      `updateRoutingRule(id: "${rules.Items.id}", revision: 1, input: { name: "y", tableId: "${ids.Table}" })`,
      `correctRow(row: ${at(item)}, parentId: "${ids.heldRow}")`,
      `approveRows(rows: [${at(item)}, ${chapter(ids.Row)}])`,
      `approveSections(sections: [${at(own.sections[1])}, ${chapter(ids.Section)}])`,
      `approveChapters(chapters: [${at(book.chapters[1])}, ${chapter()}])`,
      `mergeChapters(chapters: [${at(book.chapters[1])}, ${chapter(ids.next)}])`,
      `shiftChapters(runId: "${book.id}", revision: ${book.revision}, pages: 1, fromChapterId: "${ids.Chapter}")`,
    ];

    const before = await snapshot();
    const codes = [];
    for (const call of calls) codes.push([call, (await attempt(admin, `mutation { ${call} { __typename } }`)).code]);
    expect(codes.filter(([, code]) => code !== 'NOT_FOUND')).toEqual([[calls.at(-1), 'BAD_USER_INPUT']]);
    expect(await snapshot()).toEqual(before);
  });

  it('gives nothing to no key, and changes nothing for a lesser role or another project', async () => {
    // The stranger has an unfinished run of their own, so that their project's subscription has something to say.
    await stranger.ingest(markdownBook({ Own: 'First.', Too: 'Second.' }), { reviewPolicy: 'HOLD_ALL' });
    const before = await snapshot();
    const nobody = createClient(service.url, null);
    for (const [name, [role]] of Object.entries(FIELDS)) {
      for (const operation of operationsOf(name)) {
        const transports = operation.includes('$file') ? (['sse'] as const) : (['sse', 'ws'] as const);
        for (const transport of transports) {
          const refusal = transport === 'ws' ? /^4403$/ : /UNAUTHENTICATED|401/;
          expect(String((await attempt(nobody, operation, transport)).code), name).toMatch(refusal);
          for (const lesser of rolesBelow(role))
            expect((await attempt(members[lesser], operation, transport)).code, name).toBe('FORBIDDEN');

          const { code, text } = await attempt(stranger, operation, transport);
          expect(leaks(text), name).toEqual([]);
          const aimed = leaks(operation).length > 0 && !/^(node|references|search)$/.test(name);
          expect(aimed || role === 'OPERATOR' ? ['NOT_FOUND', 'FORBIDDEN'] : [null, 'CONFLICT'], name).toContain(code);
        }
      }
    }
    expect(await snapshot()).toEqual(before);
  });

  it('lets the same calls through for those who may make them', async () => {
    for (const [name, [role]] of Object.entries(FIELDS)) {
      for (const operation of operationsOf(name)) {
        const { code, text } = await attempt(role === 'OPERATOR' ? service.operator : members[role], operation);
        // Each edit makes the next one stale.
        expect([null, 'CONFLICT'], `${name}: ${text}`).toContain(code);
        if (!operation.startsWith('mutation') && !/^(viewer|parsers)$/.test(name))
          expect(leaks(text), name).not.toEqual([]);
      }
    }
  });
});

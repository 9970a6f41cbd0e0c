import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as api from '../../src/api/generated/operations.ts';
import type { TestClient } from '../support/client.ts';
import { markdownBook } from '../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../support/service.ts';

let service: TestService;
let reader: TestClient;
let english: Awaited<ReturnType<TestClient['ingest']>>;

beforeAll(async () => {
  service = await startTestService();
  reader = await service.newProject();
  const french = {
    Fruits: 'Les pommes ont été mangées par les élèves.',
    Nombres: 'Il résout une équation de cœur.',
    Voyage: 'Le car part.',
  };
  const arabic = { التعليم: 'ذَهَبَ الْمُعَلِّمُونَ إِلَى الْمَدْرَسَةِ.', التاريخ: 'بدأ الإصلاح سنة ١٩٦٠ وبالكتاب تتقدم الأمم.' };
  await reader.ingest(markdownBook(french), {}, { language: 'fr', metadata: { grade: 4 } });
  await reader.ingest(markdownBook(arabic), {}, { language: 'ar' });
  english = await reader.ingest(
    markdownBook({
      Weather: 'Clouds bring rain, and sometimes a glacier melts. The car is <b> wet 😀 with rain.',
      Glaciers: 'A glacier is a river of ice. Glaciers carve valleys as the glacier moves.',
      Rivers: 'Rivers carry melted ice to the sea.',
    }),
    {},
    { language: 'en' },
  );
});
afterAll(() => service.stop());

const search = async (query: string, rest: Partial<api.SearchQueryVariables> = {}, client = reader) =>
  client.call(api.SearchDocument, { query, ...rest });
const titles = async (...args: Parameters<typeof search>) =>
  (await search(...args)).nodes.map(({ chapter }) => chapter.title);

describe('search', () => {
  it.each([
    ['manger', 'Fruits'],
    ['mangees', 'Fruits'],
    ['ELEVE', 'Fruits'],
    ['equations coeur', 'Nombres'],
    ['carved valley', 'Glaciers'],
    ['معلم', 'التعليم'],
    ['مدرستنا', 'التعليم'],
    ['اصلاح', 'التاريخ'],
    ['كِتَاب', 'التاريخ'],
    ['1960', 'التاريخ'],
  ])('finds %s whatever its accents, tashkeel, hamza or inflection', async (query, title) => {
    expect(await titles(query)).toEqual([title]);
  });

  it('ranks a chapter that is about a word above one that mentions it, and a phrase above its words', async () => {
    expect(await titles('glacier')).toEqual(['Glaciers', 'Weather']);
    expect(await titles('river of ice')).toEqual(['Glaciers', 'Rivers']);
    expect(await titles('"river of ice"')).toEqual(['Glaciers']);
  });

  it('finds irregular forms and marks them, after the chunks that have the word itself', async () => {
    const admin = await service.newProject();
    const book = {
      Un: 'Ils vont au port, vont en mer et vont loin.',
      Deux: 'Il faut aller au port.',
      Trois: 'The boats were running.',
    };
    await admin.ingest(markdownBook(book), {}, { language: 'fr' });
    const { nodes } = await search('aller', {}, admin);
    const marked = nodes.map(({ text, highlights: [{ start, end }] }) => text.slice(start, end));
    expect(marked).toEqual(['aller', 'vont']);
    expect(await titles('run', {}, admin)).toEqual(['Trois']);
    expect(await titles('"aller"', {}, admin)).toEqual(['Deux']);
    expect(await titles('المدارس')).toEqual(['التعليم']);
  });

  it('answers a question with the chunks that have its rarer words, where none has them all', async () => {
    expect((await titles('how does ice reach the sea?'))[0]).toBe('Rivers');
  });

  it('gives highlights as offsets and as parts, and adds no markup', async () => {
    const [{ text, highlights, snippet }] = (await search('raining')).nodes;
    expect(highlights.map(({ start, end }) => text.slice(start, end))).toEqual(['rain', 'rain']);
    expect(snippet.map((part) => part.text).join('')).toBe(text);
    expect(snippet.filter(({ matched }) => matched)).toHaveLength(2);
  });

  it('is narrowed by reference, chapter, language and metadata', async () => {
    expect((await titles('car')).sort()).toEqual(['Voyage', 'Weather']);
    expect(await titles('car', { filter: { referenceIds: [english.referenceId] } })).toEqual(['Weather']);
    expect(await titles('car', { filter: { language: 'fr' } })).toEqual(['Voyage']);
    expect(await titles('car', { filter: { metadata: { grade: 4 } } })).toEqual(['Voyage']);
    expect(await titles('ice', { filter: { chapterIds: [english.chapters[2].id] } })).toEqual(['Rivers']);
  });

  it('is read a page at a time', async () => {
    const first = await search('glacier', { first: 1 });
    const second = await search('glacier', { first: 1, after: first.pageInfo.endCursor });
    expect([first, second]).toMatchObject([
      { nodes: [{ chapter: { title: 'Glaciers' } }], pageInfo: { hasNextPage: true } },
      { nodes: [{ chapter: { title: 'Weather' } }], pageInfo: { hasNextPage: false } },
    ]);
  });

  it.each(['', '  ?! ', 'ـــ', "zz' | !(x:* <-> \\ &", 'ﷺ ㌀ ½', 'z'.repeat(1000)])(
    'takes %j as plain text',
    async (query) => {
      expect(await titles(query)).toEqual([]);
    },
  );

  it('finds the source of a passage of stop words among hundreds of chunks that have the same words', async () => {
    const admin = await service.newProject();
    const decoys = Array.from(
      { length: 400 },
      (_, i) => `## Part ${i}\n\nIt is not that it was to be, but it is what was to be ${i}.`,
    );
    const filler = 'Some other words stand here to fill the line.';
    const book = {
      Decoys: decoys.join('\n\n'),
      Source: `Yet it was not to be that it is so. ${filler} It is to be\n\nwhat it was not. ${filler}`,
    };
    const { chapters } = await admin.ingest(markdownBook(book), { chunkSize: 110, depth: 'UNIT' }, { language: 'en' });
    expect(chapters.flatMap(({ chunks }) => chunks).length).toBeGreaterThan(400);
    expect((await titles('it was not to be that it is', {}, admin))[0]).toBe('Source');
    expect(chapters.at(-1)?.chunks.at(-1)?.text).toMatch(/^what it was not/);
    expect((await titles('it is to be what it was not', {}, admin))[0]).toBe('Source');
  });

  it("follows a change of a reference's language", async () => {
    const admin = await service.newProject();
    const { referenceId } = await admin.ingest(
      markdownBook({ Un: 'Des chevaux.', Deux: 'Rien.' }),
      {},
      { language: 'en' },
    );
    expect(await titles('cheval', {}, admin)).toEqual([]);
    await admin.call(api.UpdateReferenceDocument, { input: { id: referenceId, language: 'fr' } });
    await eventually(async () => (await titles('cheval', {}, admin)).length === 1);
  });

  it('follows a language that is corrected while the book is being ingested', async () => {
    const admin = await service.newProject();
    const gate = createGate();
    const render = service.afterRender(gate.pass);
    const { id } = await admin.upload(markdownBook({ Ferme: 'Les chevaux courent.', Mer: 'Le sel.' }), {
      language: 'en',
    });
    await admin.split(id);
    await gate.reachedBy(2);
    await admin.call(api.UpdateReferenceDocument, { input: { id, language: 'fr' } });
    const reindexing = sql`select from graphile_worker.jobs where task_identifier = 'reindex_reference'`;
    await eventually(async () => (await reindexing.execute(service.services.db)).rows.length === 0);
    gate.open();
    render.mockRestore();
    await eventually(async () => (await titles('cheval', {}, admin)).length === 1);
  });
});

import { expect, onTestFinished } from 'vitest';
import { buildPdf } from '../builders/pdf.ts';
import { createClient } from './client.ts';
import { createTestEnvironment } from './database.ts';
import { ADMIN_KEY, startNode } from './node-process.ts';

export const CHAPTERS = 6;

const TOPICS = ['Rivers', 'Deserts', 'Forests', 'Oceans', 'Glaciers', 'Volcanoes'];

/** Books that differ in every chapter, so that a result under the wrong book would show. */
export function buildBooks(count: number) {
  const build = (book: number) =>
    buildPdf({
      title: `Atlas ${book}`,
      bookmarks: TOPICS.map((topic, index) => ({
        title: `Chapter ${index + 1} ${topic}`,
        target: { page: 2 * index + 1 },
      })),
      pages: TOPICS.flatMap((topic, index) => {
        const text = (place) =>
          Array.from(
            { length: 20 },
            (_, n) => `The ${topic} of land ${book} lie ${n} days to the ${place} of the town.`,
          );
        return [
          { texts: [{ text: `Chapter ${index + 1} ${topic}`, size: 24, bold: true }, ...text('north')] },
          { texts: text('south') },
        ];
      }),
    });
  return Promise.all(Array.from({ length: count }, (_, book) => build(book)));
}

/** A data folder and database that last as long as the test. */
export async function freshEnvironment(options?) {
  const { env, remove } = await createTestEnvironment(options);
  onTestFinished(remove);
  return env;
}

export const operatorAt = (url: string) => createClient(url, ADMIN_KEY);

export const upload = async (url: string, book: Uint8Array) =>
  (await operatorAt(url).upload(new File([book], 'atlas.pdf'))).id;

export const split = async (url: string, id: string) =>
  (await operatorAt(url).split(id, { reviewPolicy: 'HOLD_NONE' })).id;

export async function ingest(url: string, books: readonly Uint8Array[]) {
  const runs: string[] = [];
  for (const book of books) runs.push(await split(url, await upload(url, book)));
  return runs;
}

/** What each run made, once it has ended, in a form that does not depend on ids or addresses. */
export async function resultsOf(url: string, runs: readonly string[]) {
  const results = [];
  for (const id of runs) {
    await operatorAt(url).settled(id);
    const splitRun = await operatorAt(url).call(
      `query ($id: ID!) { splitRun(id: $id) { state chapters { nodes {
        title pageStart pageEnd ingestionStatus markdown pdfUrl chunks { text contentHash pageStart }
      } } } }`,
      { id },
    );
    const chapters = splitRun.chapters.nodes.map(async ({ pdfUrl, ...chapter }) => ({
      ...chapter,
      pdfIsWhole: pdfUrl !== null && /^%PDF-.*%%EOF\s*$/s.test(await (await fetch(pdfUrl)).text()),
    }));
    results.push({ state: splitRun.state, chapters: await Promise.all(chapters) });
  }
  return results;
}

/** The results of a service that nothing happens to. */
export async function undisturbedResults(books: readonly Uint8Array[]) {
  const node = await startNode(await freshEnvironment());
  const results = await resultsOf(node.url, await ingest(node.url, books));
  await node.kill();
  for (const { state, chapters } of results) {
    expect(state).toBe('SUCCEEDED');
    expect(chapters.filter((chapter) => chapter.pdfIsWhole && chapter.chunks.length > 0)).toHaveLength(CHAPTERS);
  }
  return results;
}

/** Each of these runs has told of each chapter, and of its end, exactly once. */
export async function expectEachEventOnce(url: string, runs: readonly string[]) {
  const events = await operatorAt(url).call('{ events(first: 1000) { nodes { id type data } } }');
  for (const runId of runs) {
    const types = events.nodes.filter(({ data }) => data.runId === runId).map(({ type }) => type);
    expect(types).toEqual([...Array(CHAPTERS).fill('chapter.ingested'), 'run.finished']);
  }
  return events.nodes;
}

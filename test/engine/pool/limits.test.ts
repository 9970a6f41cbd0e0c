import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '../../../src/engine/create-engine.ts';
import type { EngineOptions } from '../../../src/engine/engine-options.ts';
import { bottomlessPdf, endlessPdf, swellingPdf, wordyPdf } from '../../builders/hostile-pdf.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { scanOf } from '../../builders/scan.ts';
import { createGate } from '../../support/service.ts';
import { sampleBook, sourceFile } from '../../support/source-file.ts';

/** With one thread, whatever one file does to it is felt by the next. */
function engineWith(options: Partial<EngineOptions>) {
  const engine = createEngine({ threads: 1, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

const SPLIT = { split: { status: 'SUCCESS' } };
const overLimit = (message: RegExp) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringMatching(message) });

test('a page that never ends fails its own file, by name, and the next file is served', async () => {
  const engine = engineWith({ pageTimeoutMs: 3_600_000 });
  const file = sourceFile(await endlessPdf());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  // The clock stands still until the second page has been handed to a thread.
  const onProgress = ({ done }) => done === 1 && setImmediate().then(() => vi.advanceTimersByTime(3_600_000));
  await expect(engine.analyseBook(file, {}, { onProgress })).rejects.toMatchObject(
    overLimit(/Reading page 2 took longer than the limit of 3600 seconds/),
  );
  vi.useRealTimers();
  expect(await engine.analyseBook(sampleBook(), {})).toMatchObject(SPLIT);
});

test('other files are served while one is stuck, and an abort frees it', async () => {
  const engine = engineWith({ pageTimeoutMs: 3_600_000 });
  const file = sourceFile(await endlessPdf());
  const controller = new AbortController();
  let stuck: Promise<unknown>;
  await new Promise((resolve, reject) => {
    const onProgress = ({ done }) => done === 1 && resolve(done);
    stuck = engine.analyseBook(file, {}, { signal: controller.signal, onProgress });
    stuck.catch(reject);
  });
  expect(await engine.analyseBook(sampleBook(), {})).toMatchObject(SPLIT);
  controller.abort(new Error('No longer wanted'));
  await expect(stuck).rejects.toThrow('No longer wanted');
});

test('a page that unpacks past the memory limit fails its own file, and not one that waits behind it', async () => {
  const engine = engineWith({ memoryMb: 96 });
  const file = sourceFile(await swellingPdf(100));
  expect(await Promise.allSettled([engine.analyseBook(file, {}), engine.analyseBook(sampleBook(), {})])).toMatchObject([
    { reason: overLimit(/96 MB/) },
    { value: SPLIT },
  ]);
});

test('a file whose blocks outgrow the memory limit fails alone', async () => {
  const engine = engineWith({ memoryMb: 48 });
  const forms = { markdown: true, blocks: false };
  await expect(engine.parse(sourceFile('*a* b\n\n'.repeat(400_000), 'big.md'), forms)).rejects.toMatchObject(
    overLimit(/48 MB/),
  );
  expect((await engine.parse(sourceFile('Small', 'small.md'), forms)).markdown).toContain('Small');
});

test('a page that crashes PDFium fails its own file, and not one that waits behind it', async () => {
  const engine = engineWith({});
  const file = sourceFile(await bottomlessPdf(2000));
  const crashed = { reason: { code: 'UNREADABLE_FILE', message: expect.stringContaining('crashed the reader') } };
  expect(
    await Promise.allSettled([
      engine.analyseBook(file, {}),
      engine.parse(file, { markdown: true, blocks: false }),
      engine.analyseBook(sampleBook(), {}),
    ]),
  ).toMatchObject([crashed, crashed, { value: SPLIT }]);
});

test("what earlier files leave in a thread never takes a later file's memory", async () => {
  const engine = engineWith({ memoryMb: 48 });
  for (let book = 0; book < 10; book++) {
    const file = sourceFile(await wordyPdf(`a-destination-in-the-book-numbered-${book}`, 4000));
    await expect(engine.cutPages(file, { title: 'One', language: 'en', pages: [1] })).resolves.toBeDefined();
  }
});

test('a book with too many pages is refused before any is read', async () => {
  const onProgress = () => expect.unreachable();
  await expect(engineWith({ maxPages: 14 }).analyseBook(sampleBook(), {}, { onProgress })).rejects.toMatchObject(
    overLimit(/15 pages, and the limit is 14/),
  );
});

test('a preview does not wait for a long OCR job', async () => {
  const engine = engineWith({});
  const texts = Array(40).fill('The rain runs into streams and the streams run into the sea.');
  const scan = sourceFile(await scanOf(await buildPdf({ pages: Array(12).fill({ texts }) }), { dpi: 120 }));
  const controller = new AbortController();
  let remaining: number;
  let ocr: Promise<unknown>;
  await new Promise((resolve, reject) => {
    const onProgress = ({ stage, done, total }) => {
      if (stage !== 'ocr') return;
      remaining = total - done;
      resolve(stage);
    };
    ocr = engine.parse(scan, { markdown: true, blocks: false }, { signal: controller.signal, onProgress });
    ocr.catch(reject);
  });
  expect(await engine.analyseBook(sampleBook(), {})).toMatchObject(SPLIT);
  expect(remaining).toBeGreaterThan(0);
  controller.abort();
  await expect(ocr).rejects.toMatchObject({ name: 'AbortError' });
});

test('previews that wait for OCR hold no thread, and end as one that was never put off its thread does', async () => {
  const engine = engineWith({});
  const texts = [{ text: 'Chapter 1: Rivers', size: 24, bold: true }, 'The rain runs into streams.'];
  const scan = sourceFile(await scanOf(await buildPdf({ pages: [{ texts }] }), { dpi: 120 }));
  const pages = new Map();
  const put = async (key, page) => void pages.set(key, page);
  const preview = (get) => engine.analyseBook(scan, { language: 'en' }, { ocrStore: { get, put } });
  const { split } = await preview(async () => null);

  const gate = createGate();
  const previews = Array.from({ length: 16 }, () => preview((key) => gate.pass().then(() => pages.get(key))));
  await gate.reachedBy(16);
  const parsed = await engine.parse(sourceFile('Hello', 'hello.txt'), { markdown: true, blocks: false });
  expect(parsed.markdown).toContain('Hello');
  gate.open();
  for (const each of await Promise.all(previews)) expect(each).toMatchObject({ split, usage: { pagesRead: 1 } });
});

test('closing the engine ends the work in hand', async () => {
  const engine = engineWith({});
  const outcome = engine.analyseBook(sourceFile(await endlessPdf()), {}).catch((error) => error);
  await engine.close();
  expect(await outcome).toBeInstanceOf(Error);
});

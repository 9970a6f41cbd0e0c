import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/create-engine.ts';
import { PROSE, stack } from '../builders/layout.ts';
import { buildPdf } from '../builders/pdf.ts';
import { withPdf } from '../builders/read-pdf.ts';
import { sourceFile } from '../support/source-file.ts';

const engine = createEngine({ threads: 2 });
afterAll(() => engine.close());

test('a PDF is parsed in page order, with OCR for the page that is only a picture', async () => {
  const sentence = 'The second page of the report was scanned.';
  const original = await buildPdf({ pages: [{ texts: stack(200, [sentence]) }] });
  const pixels = await withPdf(original, (file) => file.render(1, { scale: 2.5, grey: true }));
  const scanned = { images: [{ box: { left: 0, top: 0, right: 595, bottom: 842 }, pixels }] };
  const pages = [{ texts: stack(200, PROSE) }, scanned, { texts: stack(300, ['That is all.']) }];
  const file = sourceFile(await buildPdf({ pages, title: 'Report', language: 'de' }));

  const parsed = await engine.parse(file, { markdown: true, blocks: true });
  expect(parsed.markdown).toBe(`${PROSE.join(' ')}\n\n${sentence}\n\nThat is all.\n`);
  expect(parsed.metadata).toMatchObject({ title: 'Report', language: 'en' });
  expect(JSON.parse(new TextDecoder().decode(parsed.blocksJson))).toMatchObject(
    [1, 2, 3].map((page) => ({ type: 'paragraph', page })),
  );
});

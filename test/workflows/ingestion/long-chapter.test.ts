import { expect, onTestFinished, test } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { SLICE_CHARACTERS } from '../../../src/document/slices.ts';
import { markdownBook } from '../../support/library.ts';
import { eventually, startTestService } from '../../support/service.ts';

test('a chapter that is stored and indexed in parts is whole, and each chunk keeps its own terms', async () => {
  const service = await startTestService();
  onTestFinished(service.stop);
  const { db } = service.services;
  const admin = await service.newProject();
  const paragraphs = Array.from({ length: 1400 }, (_, n) => `Place ${n} ${'a 🌊 '.repeat(160)}chevaux.`);
  const book = markdownBook({ Long: paragraphs.join('\n\n'), Short: 'The end.' });
  const { id: referenceId } = await admin.upload(book, { language: 'en' });
  const { id } = await admin.split(referenceId, { reviewPolicy: 'HOLD_NONE', chunkSize: 1000 });
  for await (const _ of admin.subscribe(api.IngestionProgressDocument, { runId: id }));

  const contents = () => db.selectFrom('contents').select(['id', 'markdown', 'language']).execute();
  const long = (await contents()).find(({ markdown }) => markdown.length > SLICE_CHARACTERS);
  expect(long.markdown.trimEnd().endsWith(paragraphs.join('\n\n'))).toBe(true);

  async function expectEachChunkToHave(stem: string) {
    const chunks = await db
      .selectFrom('chunks')
      .selectAll()
      .where('contentId', '=', long.id)
      .orderBy('position')
      .execute();
    const isRight = ({ text, terms }, n) =>
      text.endsWith(paragraphs[n]) && [stem, n, Math.min(n + 1, 1399)].every((term) => terms.includes(`'${term}'`));
    expect(chunks.filter(isRight)).toHaveLength(paragraphs.length);
  }
  await expectEachChunkToHave('chevaux_en');
  await admin.call(api.UpdateReferenceDocument, { input: { id: referenceId, language: 'fr' } });
  await eventually(async () => (await contents()).every(({ language }) => language === 'fr'));
  await expectEachChunkToHave('cheval_fr');
});

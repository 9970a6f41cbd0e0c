import { expect, test } from 'vitest';
import { freshEnvironment, operatorAt } from '../../support/batch.ts';
import { fileOf } from '../../support/library.ts';
import { startNode } from '../../support/node-process.ts';

const FILE_BYTES = 40 * 2 ** 20;
const UPLOADS = 16;

test('the files of refused requests do not pile up in memory', async () => {
  const operator = operatorAt((await startNode(await freshEnvironment())).url);
  async function residentBytes() {
    const metrics = await (await operator.request('/metrics')).text();
    return Number(/^process_resident_memory_bytes (\d+)$/m.exec(metrics)[1]);
  }
  const file = fileOf(new Uint8Array(FILE_BYTES).fill(1), 'book.pdf');
  const invalid = 'mutation ($file: File!) { uploadReference(input: { file: $file }) { noSuchField } }';

  const before = await residentBytes();
  for (let i = 0; i < UPLOADS; i++) await expect(operator.call(invalid, { file })).rejects.toThrow('noSuchField');
  expect((await residentBytes()) - before).toBeLessThan((UPLOADS / 2) * FILE_BYTES);
});

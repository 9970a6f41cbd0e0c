import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repeat } from '../../src/store/repeat.ts';
import { sweep } from '../../src/workflows/sweep.ts';
import { markdownBook } from '../support/library.ts';
import { startTestService } from '../support/service.ts';

test('the first sweep does not wait its hour, and deletes only the old files that no row names', async () => {
  const { services, newProject, blobKeys, stop } = await startTestService();
  onTestFinished(stop);
  const { projectId, upload } = await newProject();
  await upload(markdownBook({ Rivers: 'They flow.' }));
  const [[source], old, recent] = [await blobKeys(projectId), `${projectId}/old`, `${projectId}/recent`];
  for (const key of [old, recent]) await services.blobs.put(key, new Uint8Array(1));
  for (const key of [source, old]) await utimes(join(services.settings.dataDir, 'files', key), 0, 0);

  const schedule = { name: 'The sweep', firstMs: 0, everyMs: 3_600_000, log: services.log };
  onTestFinished(repeat(schedule, (signal) => sweep(services, signal)).stop);
  await expect.poll(() => blobKeys(projectId)).not.toContain(old);
  expect(await blobKeys(projectId)).toEqual([source, recent]);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { setLimits } from '../../src/store/project-limits.ts';
import { chapterBook, plainBook } from '../support/library.ts';
import { startTestService } from '../support/service.ts';

test('a full disk is named as the cause to an upload and to a run, and both work once there is room', async () => {
  const service = await startTestService();
  onTestFinished(service.stop);
  const admin = await service.newProject();
  await setLimits(service.services.db, admin.projectId, { retryBudget: 0 });
  const [stored, book] = [await admin.upload(await chapterBook()), await plainBook(1, 'Late')];

  const noSpace = Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  const full = vi.spyOn(service.services.blobs, 'put').mockRejectedValue(noSpace);
  await expect(admin.upload(book)).rejects.toThrow('disk is full');
  expect((await admin.request('/references', { method: 'POST', body: book })).status).toBe(507);
  const { id } = await admin.split(stored.id, { reviewPolicy: 'HOLD_NONE' });
  const failed = await admin.settled(id);
  expect([failed.state, JSON.stringify(failed)]).toEqual(['FAILED', expect.stringContaining('disk is full')]);

  full.mockRestore();
  expect(await admin.upload(book)).toMatchObject({ duplicate: false });
  await admin.call(`mutation { retryRun(id: "${id}") { id } }`);
  expect((await admin.settled(id)).state).toBe('SUCCEEDED');
});

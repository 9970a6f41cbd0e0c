import { expect, onTestFinished, test, vi } from 'vitest';
import { totalUsage } from '../../../src/store/usage.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { scanOf } from '../../builders/scan.ts';
import { fileOf } from '../../support/library.ts';
import { startTestService } from '../../support/service.ts';

test('each OCRed page is counted once, wherever its attempt is cut short', async () => {
  const service = await startTestService({ FASCICLE_THREADS: '1' });
  onTestFinished(service.stop);
  const { db, blobs } = service.services;
  const admin = await service.newProject();
  const pages = ['Rivers run into the sea.', 'Deserts have little rain.'].map((text) => ({ texts: [text] }));
  const scan = fileOf(await scanOf(await buildPdf({ pages }), { dpi: 120 }), 'scan.pdf');

  // The first attempt ends between a page's file and its row, and the second with all its pages stored.
  const put = blobs.put;
  const cuts = { stored: 0, rendered: 0 };
  vi.spyOn(blobs, 'put').mockImplementation(async (key, body) => {
    await put(key, body);
    if (key.includes('/ocr-') && cuts.stored++ === 0) throw new Error('Cut short');
  });
  service.afterRender(() => cuts.rendered++ === 0 && Promise.reject(new Error('Cut short')));

  const { state } = await admin.ingest(scan, { pagesPerPart: 2 }, { language: 'en' });
  expect([state, cuts]).toEqual(['SUCCEEDED', { stored: 2, rendered: 2 }]);
  expect(await totalUsage(db, admin.projectId)).toMatchObject({ pagesOcred: 2 });
});

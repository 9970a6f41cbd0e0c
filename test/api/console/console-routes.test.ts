import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startTestService } from '../../support/service.ts';

test('the samples need no key, and nothing beside them is served', async () => {
  const { url, stop } = await startTestService();
  onTestFinished(stop);
  const sample = await fetch(`${url}/samples/textbook.pdf`);
  expect(Buffer.from(await sample.arrayBuffer()).equals(readFileSync('samples/textbook.pdf'))).toBe(true);
  for (const path of [
    '/samples/none.pdf',
    '/samples/packet-setup.json',
    '/console/..%2F../package.json',
    '/console/assets/%',
  ]) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
});

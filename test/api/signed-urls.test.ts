import { afterAll, beforeAll, expect, test } from 'vitest';
import { generateKey, markRevoked, setConsoleKey } from '../../src/store/api-keys.ts';
import { firstStart } from '../../src/workflows/first-start.ts';
import { createClient } from '../support/client.ts';
import { markdownBook } from '../support/library.ts';
import { startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

const urlFor = async (client) => (await client.call('{ references { nodes { fileUrl } } }')).nodes[0].fileUrl;
const statusesOf = (urls: string[]) => Promise.all(urls.map(async (url) => (await fetch(url)).status));

test("a file URL dies when its key is revoked, and another key's lives on", async () => {
  const admin = await service.newProject();
  const reader = await service.clientFor(admin.projectId, 'READER');
  await admin.upload(markdownBook({ One: 'First.' }));
  const urls = [await urlFor(reader), await urlFor(admin)];
  expect(await statusesOf(urls)).toEqual([200, 200]);

  await markRevoked(service.services.db, reader.keyId);
  expect(await statusesOf([...urls, urls[0].replace(reader.keyId, admin.keyId)])).toEqual([403, 200, 403]);
});

test("a file URL dies when the console's key or the operator's is replaced", async () => {
  const { db } = service.services;
  await service.operator.upload(markdownBook({ One: 'First.' }));
  const consoleKey = generateKey();
  await setConsoleKey(db, consoleKey);
  const urls = [await urlFor(createClient(service.url, consoleKey)), await urlFor(service.operator)];
  expect(await statusesOf(urls)).toEqual([200, 200]);

  await setConsoleKey(db, generateKey());
  expect(await statusesOf(urls)).toEqual([403, 200]);
  await firstStart(db, generateKey());
  expect(await statusesOf(urls)).toEqual([403, 403]);
});

import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { firstStart } from '../../../src/workflows/first-start.ts';
import { createClient } from '../../support/client.ts';
import { startTestService, type TestService } from '../../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());
afterEach(() => void vi.restoreAllMocks());

const newCode = () => new URL(service.signInLink()).hash.replace('#sign-in=', '');
const trade = async (code: string) =>
  (await createClient(service.url, code).request('/sign-in', { method: 'POST' })).json();
const viewerOf = (key: string) => createClient(service.url, key).call('{ viewer { isOperator } }');
const refused = { code: 'UNAUTHENTICATED' };

test('a link’s code is no key, and buys the operator’s rights only once', async () => {
  const code = newCode();
  await expect(viewerOf(code)).rejects.toMatchObject(refused);
  expect(await viewerOf((await trade(code)).key)).toEqual({ isOperator: true });
  expect(await trade(code)).toMatchObject(refused);
});

test('a code lasts an hour', async () => {
  const code = newCode();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_601_000);
  expect(await trade(code)).toMatchObject(refused);
});

test('the console’s key outlives a restart, but not a new key for the operator', async () => {
  await firstStart(service.services.db, 'the-first-chosen-key');
  const { key } = await trade(newCode());
  await firstStart(service.services.db, 'the-first-chosen-key');
  expect(await viewerOf(key)).toEqual({ isOperator: true });
  await firstStart(service.services.db, 'the-second-chosen-key');
  await expect(viewerOf(key)).rejects.toMatchObject(refused);
});

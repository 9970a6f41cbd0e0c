import { expect, test } from 'vitest';
import { createClient } from '../support/client.ts';
import { chapterBook } from '../support/library.ts';
import { button, expectAccessible, link, submit, useConsole } from './browser.ts';

const app = useConsole();

test('the printed link signs the operator in, who sets limits, and makes and revokes a key', async () => {
  const page = await app.newPage();
  const response = await page.goto(app.service.signInLink());
  expect(response.headers()['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';/,
  );
  await link(page, 'Settings').click();
  expect(page.url()).toBe(`${app.service.url}/#/settings`);
  await button(page, 'Change limits').click();
  await submit(page, { 'Jobs at once': '7' });
  expect((await app.service.operator.call('{ project { limits { concurrentJobs } } }')).limits.concurrentJobs).toBe(7);

  await button(page, 'New key').click();
  await submit(page, { Name: 'Front desk' });
  const key = await page.locator('dialog').getByLabel('Key', { exact: true }).inputValue();
  await button(page, 'Close').click();
  await expectAccessible(page);

  const other = await app.signIn(createClient(app.service.url, key));
  await other.getByText('Files appear here once an admin adds them.').waitFor();
  await button(page.getByRole('row', { name: 'Front desk' }), 'Revoke').click();
  await submit(page);
  // Not a reload: its socket may have told it already, and a reload would clear the notice.
  await other.goto(`${app.service.url}/#/review`);
  await other.getByText('Your key no longer works').waitFor();
  await expectAccessible(other);
  expect(app.service.logged.join('')).not.toContain('fsk_');
});

test('the operator makes a project, and sets its limits and keys without touching another’s', async () => {
  const { operator } = app.service;
  const settings = '{ project { name limits { retryBudget } apiKeys { name revokedAt } } }';
  const before = await operator.call(settings);
  const page = await app.signIn(operator, '/settings');
  await button(page, 'New project').click();
  await submit(page, { Name: 'North school' });
  const admin = createClient(
    app.service.url,
    await page.locator('dialog').getByLabel('Key', { exact: true }).inputValue(),
  );
  await button(page, 'Done').click();
  await button(page, 'Change limits').click();
  await submit(page, { 'Retries of a job': '1' });
  await button(page, 'New key').click();
  await submit(page, { Name: 'Librarian' });
  await button(page, 'Done').click();
  await button(page.getByRole('row', { name: 'Librarian' }), 'Revoke').click();
  await submit(page);
  expect(await admin.call(settings)).toMatchObject({
    name: 'North school',
    limits: { retryBudget: 1 },
    apiKeys: [{ revokedAt: null }, { name: 'Librarian', revokedAt: expect.any(String) }],
  });
  expect(await operator.call(settings)).toEqual(before);
});

test('each of GraphiQL’s examples runs as it stands', async () => {
  const admin = await app.service.newProject();
  await admin.ingest(await chapterBook());
  const page = await app.signIn(admin, '/graphiql');
  const answers = ['references', 'chapterTree', 'search', 'reviewQueue', 'tables', 'projectProgress'];
  await expect.poll(() => page.getByRole('tab').count()).toBe(answers.length);
  for (const [index, field] of answers.entries()) {
    await page.getByRole('tab').nth(index).click();
    await page.getByRole('button', { name: /Execute query/ }).click();
    await expect.poll(() => page.getByLabel('Result Window').innerText()).toContain(`"${field}":`);
  }
});

import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { buildPdf } from '../builders/pdf.ts';
import { chapterBook, fileOf, markdownBook, plainBook } from '../support/library.ts';
import { createGate } from '../support/service.ts';
import { addFiles, button, expectAccessible, link, submit, textsOf, useConsole } from './browser.ts';

const app = useConsole();

const tree = (page: Page) => page.getByRole('navigation', { name: 'Chapters' });
const thumbnail = (page: Page, number: number) => page.locator(`[data-page="${number}"]`);

async function expectTree(page: Page, ...entries: string[]) {
  await expect.poll(() => textsOf(tree(page).locator('[data-id]'))).toEqual(entries);
  await page.locator('.workbench[aria-busy=false]').waitFor();
}

const expectStatuses = (page: Page, ...statuses: string[]) =>
  expect
    .poll(() =>
      tree(page)
        .getByRole('img')
        .evaluateAll((dots) => dots.map((dot) => dot.ariaLabel)),
    )
    .toEqual(statuses);

test('a book goes from an upload, through a dragged boundary, to ingested chapters and a search hit', async () => {
  const page = await app.signIn(await app.service.newProject());
  await button(page, 'Try the sample book').waitFor();
  await expectAccessible(page);
  await addFiles(page, await chapterBook(), fileOf('%PDF-1.7 and nothing more', 'broken.pdf'));
  await page.getByRole('row', { name: /Geography English 9 3 chapters Ready/ }).waitFor();
  await page.getByRole('list', { name: 'Uploads' }).getByRole('alert').waitFor();
  await expectAccessible(page);

  await link(page, 'Geography').click();
  await thumbnail(page, 4).locator('[data-state=drawn]').waitFor();
  await thumbnail(page, 4).locator('.flag').dragTo(thumbnail(page, 3));
  await expectTree(page, '1 Rivers 1', '2 Mountains 3', '3 Deserts 7');
  await expectStatuses(page, 'Ingested', 'Ingested', 'Ingested');
  await expectAccessible(page);
  await button(page, 'Text').click();
  await page.getByRole('region', { name: 'Text' }).getByText('cedar').waitFor();
  await button(page, 'PDF').click();
  await expect.poll(() => page.getByRole('complementary').locator('[data-state=drawn]').count()).toBeGreaterThan(0);

  await link(page, 'Search').click();
  await page.getByRole('searchbox').fill('cedar');
  const hit = page.getByRole('list', { name: 'Hits' }).getByRole('link', { name: /Mountains/ });
  expect(await hit.locator('mark').innerText()).toBe('cedar');
  await expectAccessible(page);
  await hit.click();
  await thumbnail(page, 3).locator('[aria-current=true]').waitFor();
});

test('every edit can be made from the keyboard', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin, `/library/${(await admin.ingest(await chapterBook())).referenceId}`);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const answer = async (text: string) => {
    await page.locator('dialog').waitFor();
    await page.keyboard.type(text);
    await press('Enter');
    await page.locator('dialog').waitFor({ state: 'detached' });
  };
  await expectTree(page, '1 Rivers 1', '2 Mountains 4', '3 Deserts 7');
  await press('j', ']');
  await expectTree(page, '1 Rivers 1', '2 Mountains 5', '3 Deserts 7');
  await press('r');
  await answer('Peaks');
  await press('j', 'ArrowRight', 's');
  await answer('Oases');
  await expectTree(page, '1 Rivers 1', '2 Peaks 5', '3 Deserts 7', 'Oases 8');
  await press('k', 'm');
  await expectTree(page, '1 Rivers 1', '2 Peaks 5', 'Oases 8');
  await press('h');
  await answer('-1');
  await expectTree(page, '1 Rivers 1', '2 Peaks 4', 'Oases 7');
  await press('x');
  await expectStatuses(page, 'Ingested', 'Ingested', 'Rejected');
  await expectTree(page, '1 Rivers 1', '2 Peaks 4', 'Oases 7');
  await press('a');
  await expectStatuses(page, 'Ingested', 'Ingested', 'Ingested');

  await button(page, 'More actions').click();
  await button(page, 'History').click();
  await expect
    .poll(() => textsOf(page.locator('dialog strong')))
    .toEqual(['Approve', 'Reject', 'Shift', 'Merge', 'Split', 'Rename', 'Move boundary']);
});

test('a locked file asks for its password, and can then be exported, split again and deleted', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin);
  await addFiles(page, await chapterBook({ password: 'sésame' }));
  await button(page, 'Enter password').click();
  await submit(page, { Password: 'sésame' });
  await link(page, 'Geography').click();
  await expectStatuses(page, 'Ingested', 'Ingested', 'Ingested');
  const choose = async (item: string) => {
    await button(page, 'More actions').click();
    await button(page, item).click();
  };
  const [download] = await Promise.all([page.waitForEvent('download'), choose('Export the chunks')]);
  expect((await (await download.createReadStream()).toArray()).join('')).toContain('cedar');
  await choose('Split again, keeping corrections');
  await expect.poll(async () => (await admin.call('{ splitRuns { totalCount } }')).totalCount).toBe(2);
  await choose('Delete');
  await submit(page);
  await button(page, 'Try the sample book').click();
  await tree(page).getByText('Clouds and Rain').waitFor();
});

test('a preview is cut in mid-page, and stores nothing until it is committed', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin);
  await page.getByLabel('What to do with new files').selectOption('Preview first');
  await addFiles(page, await chapterBook());
  await thumbnail(page, 2).getByRole('button').dblclick();
  await page.getByRole('slider').click();
  const aimed = Number(await page.getByRole('slider').inputValue());
  await page.keyboard.press('ArrowDown');
  await page.getByText(`The cut is ${aimed + 6} points down.`).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('s');
  await submit(page, { Title: 'Lakes' });
  await expectTree(page, '1 Rivers 1', 'Lakes 2', '2 Mountains 4', '3 Deserts 7');
  await page.keyboard.press('m');
  await expectTree(page, '1 Rivers 1', '2 Mountains 4', '3 Deserts 7');
  await page.keyboard.press('u');
  await link(page, 'Search').click();
  await button(page, 'Stay').click();
  expect((await admin.call('{ splitRuns { totalCount } }')).totalCount).toBe(0);

  await button(page, 'Commit and ingest').click();
  await expectStatuses(page, 'Ingested', 'Ingested', 'Ingested', 'Ingested');
  const lakes = (await admin.call('{ chapters { nodes { title yStart } } }')).nodes.find(
    ({ title }) => title === 'Lakes',
  );
  expect(Math.abs(lakes.yStart - 410)).toBeLessThan(25);
});

test('one key approves a doubtful cut and moves on to the next', async () => {
  const admin = await app.service.newProject();
  const { id } = await admin.ingest(await plainBook(), { expectedChapterCount: 2 });
  const page = await app.signIn(await app.service.clientFor(admin.projectId, 'REVIEWER'), '/review');
  await page.getByText('1 of 2').waitFor();
  await page.keyboard.press('a');
  await page.getByText('1 of 1').waitFor();
  await page.getByText('Page 4 · begins here').waitFor();
  await expect.poll(() => page.locator('[data-state=drawn]').count()).toBe(2);
  await expectAccessible(page);
  await page.keyboard.press(']');
  await page.keyboard.press('a');
  await page.getByText('Nothing to review').waitFor();
  expect((await admin.settled(id)).chapters).toMatchObject([
    { pageStart: 1, ingestionStatus: 'SUCCEEDED' },
    { pageStart: 5, ingestionStatus: 'SUCCEEDED' },
  ]);
});

test('status survives a reload and a dropped connection, and a failure shows its cause and a retry', async () => {
  const admin = await app.service.newProject();
  const gate = createGate();
  let failures = 1;
  const spy = app.service.afterRender(async () => {
    await gate.pass();
    if (failures-- > 0) throw new FascicleError('UNREADABLE_FILE', 'The ink ran out.');
  });
  onTestFinished(() => spy.mockRestore());
  const { id } = await admin.upload(await plainBook());
  const run = await admin.split(id, { reviewPolicy: 'HOLD_NONE', pagesPerPart: 6 });

  const page = await app.newPage();
  const sockets: WebSocketRoute[] = [];
  let down = false;
  await page.routeWebSocket(/graphql/, (socket) =>
    down ? socket.close({ code: 4000 }) : void sockets.push(socket, socket.connectToServer()),
  );
  await app.signIn(admin, `/library/${id}`, page);
  await expectStatuses(page, 'Ingesting');
  await page.reload();
  await expectStatuses(page, 'Ingesting');

  down = true;
  for (const socket of sockets) await socket.close({ code: 4000 });
  await page.getByText('Reconnecting').waitFor();
  gate.open();
  await admin.settled(run.id);
  down = false;
  await expectStatuses(page, 'Failed');
  await page.getByRole('complementary').getByText('The ink ran out.').waitFor();
  await expectAccessible(page);
  await button(page, 'Retry').click();
  await expectStatuses(page, 'Ingested');
});

test('a book of a thousand pages draws only those in view', async () => {
  const admin = await app.service.newProject();
  const pages = Array.from({ length: 1000 }, () => ({ texts: ['The pupils walk out with their teacher.'] }));
  const { referenceId } = await admin.ingest(fileOf(await buildPdf({ pages }), 'long.pdf'), {
    pagesPerPart: 50,
    reviewPolicy: 'HOLD_ALL',
  });
  const page = await app.signIn(admin, `/library/${referenceId}`);
  await thumbnail(page, 1).locator('[data-state=drawn]').waitFor();
  await page.getByRole('region', { name: 'Pages' }).evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await thumbnail(page, 1000).locator('[data-state=drawn]').waitFor();
  expect(await page.locator('[data-page]').count()).toBeLessThan(30);
});

test('on a phone, a book shows one pane at a time and is corrected by its buttons', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin, `/library/${(await admin.ingest(await chapterBook())).referenceId}`);
  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, 'Chapters').click();
  await tree(page).getByText('Mountains').click();
  await button(page, 'Book').click();
  await thumbnail(page, 5).getByRole('button').click();
  await button(page, 'Begin here').click();
  await thumbnail(page, 5).getByText('Mountains').waitFor();
  await button(page, 'Details').click();
  await page.getByRole('complementary').getByText('5–6').first().waitFor();
  await expectAccessible(page);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});

test('Arabic runs right to left, and a document’s markup stays text', async () => {
  const admin = await app.service.newProject();
  const markup = '<img src=x onerror=alert(1)>';
  const text = `${'يخرج التلاميذ مع المعلم إلى النهر في الصباح. '.repeat(9)} \\${markup} ![صورة](/elsewhere.png)`;
  const { referenceId } = await admin.ingest(
    markdownBook({ الأنهار: text, الجبال: text }),
    { reviewPolicy: 'HOLD_NONE' },
    { title: markup, language: 'ar' },
  );
  const page = await app.signIn(await app.service.clientFor(admin.projectId, 'READER'), `/library/${referenceId}`);
  const paragraph = page.getByRole('region', { name: 'Text' }).getByText(markup);
  for (const part of [paragraph, tree(page)])
    expect(await part.evaluate((node) => getComputedStyle(node).direction)).toBe('rtl');
  expect(await page.locator('h1').innerText()).toBe(markup);
  expect(await page.locator('main img').count()).toBe(0);
  expect(await button(page, 'Rename').count()).toBe(0);
  await expectAccessible(page);
});

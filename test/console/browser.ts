import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { TestClient } from '../support/client.ts';
import { startTestService, type TestService } from '../support/service.ts';
import { launchChromium } from './chromium.ts';

/** A service and a browser for the file's tests. */
export function useConsole() {
  let browser: Browser;
  const running = {} as { service: TestService };
  beforeAll(async () => {
    [browser, running.service] = await Promise.all([launchChromium(), startTestService()]);
  });
  afterAll(async () => {
    await browser?.close();
    await running.service?.stop();
  });

  /** A new browser profile. Its test fails on a script error, a policy violation, or a request that leaves the service or shows a key. */
  async function newPage() {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    context.setDefaultTimeout(120_000);
    const faults: string[] = [];
    const check = (url: string) => {
      if (new URL(url.replace(/^blob:/, '')).host !== new URL(running.service.url).host || url.includes('fsk_'))
        faults.push(`Requested ${url}`);
    };
    context.on('request', (request) => check(request.url()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    const page = await context.newPage();
    page.on('websocket', (socket) => check(socket.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  async function signIn(client: TestClient, path = '/', given?: Page) {
    const page = given ?? (await newPage());
    await page.goto(`${running.service.url}/#${path}`);
    await page.getByLabel('API key').fill(client.headers.authorization.replace('Bearer ', ''));
    await page.keyboard.press('Enter');
    await page.getByRole('navigation', { name: 'Main' }).waitFor();
    return page;
  }

  return Object.assign(running, { newPage, signIn });
}

/** In both themes. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const { violations } = await page.evaluate<axe.AxeResults>(
      'axe.run({ resultTypes: ["violations"], preload: false })',
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id} in ${colorScheme}: ${target} ${failureSummary}`),
        ),
      )
      .toEqual([]);
  }
}

export const button = (scope: Page | Locator, name: string) => scope.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole('link', { name }).first();

export const textsOf = async (locator: Locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

export const addFiles = async (page: Page, ...files: File[]) =>
  page.locator('input[type=file]').setInputFiles(
    await Promise.all(
      files.map(async (file) => ({
        name: file.name,
        mimeType: 'application/octet-stream',
        buffer: Buffer.from(await file.arrayBuffer()),
      })),
    ),
  );

/** Fills the open dialog's fields by their labels, and waits until it has been accepted. */
export async function submit(page: Page, fields: Record<string, string> = {}) {
  const dialog = await page.locator('dialog').elementHandle();
  for (const [label, value] of Object.entries(fields))
    await page.locator('dialog').getByLabel(label, { exact: true }).fill(value);
  await page.locator('dialog [type=submit]').click();
  await dialog?.waitForElementState('hidden');
}

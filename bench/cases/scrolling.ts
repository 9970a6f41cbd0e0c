import type { Page } from 'playwright-core';
import { launchChromium } from '../../test/console/chromium.ts';
import { ADMIN_KEY } from '../../test/support/node-process.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atMost, counted, duration, type Figure } from '../harness/figure.ts';
import { fileAt } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { textbook } from '../inputs/textbook.ts';

const FRAMES = 300;
const FRAME_MS = 1000 / 60;
const LONG_TASK_MS = 50;

/** In pixels a frame. A fling passes about a thousand pages. */
const SPEEDS = { 'at reading speed': 20, 'in one fling': 230 };

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The thread's CPU time, in microseconds. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** The CPU time, in milliseconds, of each task on the page's main thread. */
async function tasksWhileScrolling(page: Page, step: number): Promise<number[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      document.querySelector('.page-grid').scrollTop = frame * ${step};
      await new Promise(requestAnimationFrame);
    }
  })()`);
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain');
  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid))
    .map(({ tdur = 0 }) => tdur / 1000);
}

export default async function* scrolling(bench: Bench): AsyncGenerator<Figure> {
  const pages = bench.scaled(1000);
  const service = await startService(bench);
  const { referenceId } = await service.ingest(await fileAt(await textbook({ pages })), { reviewPolicy: 'HOLD_ALL' });
  const browser = await launchChromium();
  bench.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${service.url}/#/library/${referenceId}`);
  await page.getByLabel('API key').fill(ADMIN_KEY);
  await page.keyboard.press('Enter');
  await page.locator('[data-page="12"] [data-state=drawn]').waitFor();

  for (const [speed, step] of Object.entries(SPEEDS)) {
    const tasks = await tasksWhileScrolling(page, step);
    ensure(tasks.length >= FRAMES, 'The trace has fewer tasks than frames.');
    const what = `The console scrolls ${counted(pages, 'pages')} ${speed}`;
    const busy = tasks.reduce((sum, ms) => sum + ms, 0);
    yield { what: `${what}: main thread, a frame`, ...atMost(FRAME_MS, busy / FRAMES, duration) };
    yield { what: `${what}: longest task`, ...atMost(LONG_TASK_MS, Math.max(...tasks), duration) };
  }
}

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../../../src/engine/pool/scheduler.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const lane = (spareThreads = 0) => ({ width: 2, spareThreads });

function twoCores() {
  const scheduler = new Scheduler(2);
  const begun: string[] = [];
  const used: Record<string, number> = {};
  async function run(owner: string, room, ms: number) {
    const turn = await scheduler.take(room, owner);
    begun.push(owner);
    await new Promise((end) => setTimeout(end, ms));
    used[owner] = (used[owner] ?? 0) + ms;
    turn.end();
  }
  /** As many jobs, each with one task after another. */
  function keepBusy(owner: string, room, ms: number, jobs = 4) {
    const next = () => run(owner, room, ms).then(() => void next());
    for (let job = 0; job < jobs; job++) next();
  }
  return { run, keepBusy, begun, used };
}

test('a lone owner has every thread of every lane', async () => {
  const { keepBusy, begun } = twoCores();
  for (const room of [lane(1), lane(4)]) keepBusy('alone', room, 1000);
  await pass(900);
  expect(begun).toHaveLength(4);
});

test('owners get equal time, however many their jobs and however long their tasks', async () => {
  const { keepBusy, used } = twoCores();
  const room = lane(1);
  keepBusy('long', room, 1500, 30);
  keepBusy('short', room, 20, 2);
  keepBusy('middling', room, 200);
  await pass(60_000);
  expect(Math.max(...Object.values(used)) / Math.min(...Object.values(used))).toBeLessThan(1.15);
});

test('work in two lanes gets no more time than work in one', async () => {
  const { keepBusy, used } = twoCores();
  const [pages, ocr] = [lane(4), lane(1)];
  keepBusy('both', pages, 100);
  keepBusy('both', ocr, 1000);
  keepBusy('one', pages, 100);
  await pass(60_000);
  expect(used.both / used.one).toBeLessThan(1.15);
  expect(used.one / used.both).toBeLessThan(1.15);
});

test("a newcomer's small job goes next, and runs through without a stop", async () => {
  const { run, keepBusy, begun } = twoCores();
  const room = { width: 1, spareThreads: 1 };
  keepBusy('library', room, 100, 50);
  await pass(5050);
  begun.length = 0;
  (async () => {
    for (let step = 0; step < 5; step++) await run('school', room, 50);
  })();
  await pass(400);
  expect(begun.slice(0, 6)).toEqual([...Array(5).fill('school'), 'library']);
});

test('time spent idle is not saved up', async () => {
  const { run, keepBusy, used } = twoCores();
  const room = lane(1);
  run('late', room, 10);
  keepBusy('early', room, 100);
  await pass(60_000);
  used.early = 0;
  keepBusy('late', room, 100);
  await pass(10_000);
  expect(used.late - used.early).toBeLessThan(1500);
});

test("one owner's stuck tasks never take a lane's last thread", async () => {
  const { run, keepBusy, begun } = twoCores();
  const room = lane(4);
  keepBusy('stuck', room, 3_600_000, 20);
  await pass(30_000);
  run('school', room, 10);
  await pass(1);
  expect(begun).toEqual([...Array(5).fill('stuck'), 'school']);
});

import { expect, onTestFinished, test } from 'vitest';
import { compactUsage, totalUsage } from '../../src/store/usage.ts';
import { createTestDatabase } from '../support/database.ts';
import { addProject } from '../support/project.ts';

test("compacting old usage keeps each project's totals for each quarter of an hour", async () => {
  const { db, close } = await createTestDatabase();
  onTestFinished(close);
  const projects = [await addProject(db), await addProject(db)];
  const at = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute));
  const rows = projects.flatMap((projectId, n) =>
    [1, 2, 14, 16, 17, 40, 41].map((minute) => ({
      projectId,
      recordedAt: at(minute),
      pagesRead: minute,
      modelTokens: n,
    })),
  );
  await db.insertInto('usage').values(rows).execute();
  const periods = [{}, { until: at(15) }, { since: at(15), until: at(30) }, { since: at(41) }];
  const totals = () => Promise.all(projects.flatMap((id) => periods.map((period) => totalUsage(db, id, period))));
  const before = await totals();

  await Promise.all([compactUsage(db, at(30)), compactUsage(db, at(30))]);
  expect(await totals()).toEqual(before);
  expect(await db.selectFrom('usage').selectAll().execute()).toHaveLength(8);
});

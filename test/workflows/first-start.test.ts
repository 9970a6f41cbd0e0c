import { expect, onTestFinished, test } from 'vitest';
import { findViewer, generateKey } from '../../src/store/api-keys.ts';
import { openDatabase } from '../../src/store/database/open-database.ts';
import { firstStart } from '../../src/workflows/first-start.ts';
import { createTestEnvironment, postgresUrl, testLog } from '../support/database.ts';

test.runIf(postgresUrl)('nodes that first start at the same instant all take the configured key', async () => {
  const { env, remove } = await createTestEnvironment();
  const { db, close } = await openDatabase({ url: env.DATABASE_URL }, testLog);
  onTestFinished(() => close().then(remove));
  for (let round = 0; round < 200; round++) {
    const key = generateKey();
    await db.deleteFrom('apiKeys').execute();
    await Promise.all(Array.from({ length: 6 }, () => firstStart(db, key)));
    expect(await findViewer(db, key)).toMatchObject({ isOperator: true });
  }
});

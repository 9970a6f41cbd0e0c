import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

/** These need Chromium and a built console, which `npm test` does not. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/console/*.browser.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    expect: { poll: { timeout: 120_000 } },
  },
});

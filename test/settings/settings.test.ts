import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createLog } from '../../src/settings/log.ts';
import { loadSettings } from '../../src/settings/settings.ts';
import { variables } from '../../src/settings/variables.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'fascicle-test-')));
afterAll(() => rmSync(folder, { recursive: true }));
const load = (env) => loadSettings({ FASCICLE_DATA_DIR: folder, ...env });

test('with nothing set, or set to nothing, the service is local and closed', () => {
  expect(load({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    database: { folder: join(folder, 'database') },
    localBaseDir: join(folder, 'imports'),
    maxFileBytes: 100 * 2 ** 20,
    corsOrigins: [],
    webhook: null,
  });
});

test('origins are read as a browser sends them', () => {
  const { corsOrigins } = load({ FASCICLE_CORS_ORIGINS: 'https://App.example/, http://localhost:5173' });
  expect(corsOrigins).toEqual(['https://app.example', 'http://localhost:5173']);
});

test.each([
  [{ PORT: 'http' }, 'PORT must be a whole number'],
  [{ FASCICLE_MAX_FILE_MB: '0' }, 'FASCICLE_MAX_FILE_MB must be a whole number from 1'],
  [{ FASCICLE_ROLE: 'worker' }, 'needs DATABASE_URL'],
  [{ FASCICLE_CORS_ORIGINS: 'app.example' }, 'FASCICLE_CORS_ORIGINS[0] must be * or an origin'],
  [{ FASCICLE_LOCAL_BASE_DIR: join(folder, 'missing') }, 'must name a folder that exists'],
  [{ FASCICLE_WEBHOOK_URL: 'http://127.0.0.1/hook' }, 'needs FASCICLE_WEBHOOK_SECRET'],
  [{ FASCICLE_S3_URL: 's3://books' }, 'needs FASCICLE_S3_ACCESS_KEY_ID'],
  [{ FASCICLE_S3_ENDPOINT: 'http://127.0.0.1' }, 'needs FASCICLE_S3_URL'],
])('%j stops the start, and says why', (env, message) => {
  expect(() => load(env)).toThrow(message);
});

test('a refusal does not repeat a secret', () => {
  expect(() => load({ DATABASE_URL: 'mysql://me:hunter2@db', FASCICLE_WEBHOOK_SECRET: 'hunter2' })).toThrow(
    /^(?!.*hunter2)DATABASE_URL .*FASCICLE_WEBHOOK_SECRET /,
  );
});

test('the log leaves out passwords and whatever hangs on an error', () => {
  const lines = [];
  const err = Object.assign(new Error('Refused'), { client: { connectionString: 'hunter2' } });
  createLog('info', { write: (line) => lines.push(line) }).warn({ err, input: { password: 'hunter2' } }, 'Oops');
  expect(JSON.parse(lines[0])).toMatchObject({ level: 'warn', msg: 'Oops', err: { message: 'Refused' } });
  expect(lines[0]).not.toContain('hunter2');
});

test('the manual names every variable', () => {
  const manual = readFileSync('docs/configuration.md', 'utf8');
  expect(Object.keys(variables.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

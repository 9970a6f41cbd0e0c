import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { runCli } from '../support/run-cli.ts';

test('--version prints the version of the package', async () => {
  expect(await runCli(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([[['help', 'split']], [['split', '--help']]])('%j shows options and examples', async (args) => {
  expect((await runCli(args)).stdout).toMatch(/--out <folder>[\s\S]+Examples:/);
});

test('a mistyped command is a usage error that suggests the right one', async () => {
  expect(await runCli(['spilt'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean split?') });
});

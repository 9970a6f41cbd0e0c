import { expect, test } from 'vitest';
import { runCli } from '../../support/run-cli.ts';
import { SAMPLE_PATH } from '../../support/source-file.ts';

test('a PDF prints as Markdown', async () => {
  const { code, stdout, stderr } = await runCli(['parse', SAMPLE_PATH]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('| Cupboard | 20 °C | 96 ml |');
});

test('standard input, read as the format given, prints as JSON', async () => {
  const { stdout } = await runCli(['parse', '--json', '--format', 'md', '-'], { input: '# Rain\n\nIt falls.' });
  expect(JSON.parse(stdout)).toMatchObject({
    contentType: 'text/markdown',
    blocks: [{ type: 'heading', level: 1, inlines: [{ text: 'Rain' }] }, { type: 'paragraph' }],
  });
});

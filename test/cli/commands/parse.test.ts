import { expect, test } from 'vitest';
import { buildPdf } from '../../builders/pdf.ts';
import { runCli, scratchFolder } from '../../support/run-cli.ts';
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

test('a page that cannot be read is named, with an exit code of its own, and the rest is printed', async () => {
  const input = await buildPdf({
    pages: [{ texts: ['Kept'] }, { texts: ['Lost'] }, { texts: ['Also kept'] }],
    amend: (document) => document.context.delete(document.getPage(1).ref),
  });
  const report = { code: 7, stderr: 'fascicle: 1 page could not be read in full: 2.\n' };
  expect(await runCli(['parse', '-'], { input })).toEqual({ ...report, stdout: expect.stringContaining('Also kept') });
  expect(await runCli(['split', '-', '--out', await scratchFolder()], { input })).toMatchObject(report);
});

test('text in an old encoding is read in the charset given', async () => {
  const input = Buffer.from('Été', 'latin1');
  const { stdout } = await runCli(['parse', '--format', 'txt', '--charset', 'windows-1252', '-'], { input });
  expect(stdout).toBe('Été\n');
});

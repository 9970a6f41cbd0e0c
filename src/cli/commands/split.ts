import type { Command } from 'commander';
import { splitResultOf } from '../../library/split-result.ts';
import { EXIT_CODES, reportDoubtful, reportUnread, warn } from '../exit-codes.ts';
import { addBookFlags, type BookFlags, bookOptionsOf } from '../files/book-flags.ts';
import { type Detail, formatSplit } from '../files/format-split.ts';
import { passwordOption, readSource } from '../files/read-source.ts';
import { withEngine } from '../files/with-engine.ts';
import { writeChapters } from '../files/write-chapters.ts';
import { plural } from '../terminal/plural.ts';
import { barOf } from '../terminal/progress-bars.ts';

interface Flags extends BookFlags, Detail {
  readonly json?: boolean;
  readonly out?: string;
  readonly password?: string;
}

const EXAMPLES = `
Examples:
  fascicle split book.pdf
  fascicle split book.pdf --out chapters
  fascicle split book.pdf --language fr --chapter-marker Atelier --explain
  fascicle split book.epub --json | jq '.chapters[].title'`;

export default function define(command: Command): void {
  command
    .argument('<file>', 'a PDF, EPUB, Word, HTML or Markdown book; - for standard input')
    .option('-o, --out <folder>', "write each chapter's PDF, Markdown and figures there")
    .option('--json', 'print the result as JSON')
    .option('--explain', 'show the evidence for each chapter, and for and against each candidate')
    .option('--subheadings', 'show the headings inside each chapter');
  addBookFlags(command);
  command.addOption(passwordOption()).addHelpText('after', EXAMPLES).action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const options = await bookOptionsOf(flags);
  const file = await readSource(path, flags.password);
  const { split, written } = await withEngine(async (engine, bars) => {
    const analysis = await engine.analyseBook(file, options, {
      onProgress: (progress) => bars.show([barOf(progress)]),
    });
    if (flags.out === undefined) return { split: analysis.split, written: [] };
    const job = { file, analysis, noisePhrases: options.noisePhrases, folder: flags.out };
    return { split: analysis.split, written: await writeChapters(engine, job, bars) };
  });

  const { candidates, ...result } = splitResultOf(split, written);
  if (flags.json) {
    process.stdout.write(`${JSON.stringify(flags.explain ? { ...result, candidates } : result, null, 2)}\n`);
  } else {
    process.stdout.write(formatSplit(file.name ?? 'Standard input', split, flags));
    const count = written.reduce((sum, { files }) => sum + files.length, 0);
    if (count > 0) process.stdout.write(`\nWrote ${plural(count, 'file')} to ${flags.out}\n`);
  }

  reportDoubtful(result.doubtfulPages);
  reportUnread(result.unreadPages);
  if (split.status === 'FAILED') {
    warn('The file holds no text to split.');
    process.exitCode = EXIT_CODES.badFile;
  }
}

import type { Command } from 'commander';
import { listParsers } from '../../parsers/gateway.ts';
import { reportDoubtful, reportUnread, warn } from '../exit-codes.ts';
import { passwordOption, readSource } from '../files/read-source.ts';
import { withEngine } from '../files/with-engine.ts';
import { barOf } from '../terminal/progress-bars.ts';

interface Flags {
  readonly json?: boolean;
  readonly format?: string;
  readonly charset?: string;
  readonly includeHidden?: boolean;
  readonly password?: string;
}

const EXAMPLES = `
Examples:
  fascicle parse report.docx > report.md
  fascicle parse scan.pdf --json | jq '.blocks[] | select(.type == "heading")'
  fascicle parse --format csv - < table.csv`;

export default function define(command: Command): void {
  const extensions = listParsers().flatMap((parser) => parser.extensions);
  command
    .argument('<file>', `${extensions.join(', ')}; - for standard input`)
    .option('--json', 'print the metadata and blocks as JSON, in place of Markdown')
    .option('--format <extension>', 'read the file as this format, whatever its name')
    .option('--charset <name>', 'the encoding of a text file that is not UTF-8, such as windows-1256')
    .option('--include-hidden', 'also read hidden sheets, rows, columns, slides, shapes and text')
    .addOption(passwordOption())
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(path: string, { json = false, format, password, ...reading }: Flags): Promise<void> {
  const source = { ...(await readSource(path, password)), ...reading };
  const file = format ? { ...source, name: `${source.name ?? 'input'}.${format}` } : source;
  const { metadata, contentType, markdown, blocksJson, unreadPages, doubtfulPages, hiddenLeftOut } = await withEngine(
    (engine, bars) =>
      engine.parse(file, { markdown: !json, blocks: json }, { onProgress: (progress) => bars.show([barOf(progress)]) }),
  );
  const head = JSON.stringify({ ...metadata, contentType, unreadPages, doubtfulPages, hiddenLeftOut });
  process.stdout.write(
    markdown ?? `${head.slice(0, -1)},"blocks":${new TextDecoder().decode(blocksJson ?? undefined)}}\n`,
  );
  if (hiddenLeftOut.length > 0) warn(`Hidden ${hiddenLeftOut.join(', ')} left out. --include-hidden reads them too.`);
  reportDoubtful(doubtfulPages);
  reportUnread(unreadPages);
}

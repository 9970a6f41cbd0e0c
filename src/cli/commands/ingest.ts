import { type Command, InvalidArgumentError, Option } from 'commander';
import pLimit from 'p-limit';
import { EXIT_CODES, warn } from '../exit-codes.ts';
import { addBookFlags, type BookFlags, bookOptionsOf, collect } from '../files/book-flags.ts';
import { passwordOption } from '../files/read-source.ts';
import { formatOutcome, formatPlan, formatSummary } from '../ingest/format-outcomes.ts';
import { type Book, LibraryLoader, type Outcome } from '../ingest/library-loader.ts';
import { type LibraryFlags, planLibrary } from '../ingest/plan-library.ts';
import { ServiceDown } from '../service-client.ts';
import { addServiceFlags, clientFor, type ServiceFlags } from '../service-flags.ts';
import { type Bar, createProgressBars } from '../terminal/progress-bars.ts';

const POLICIES = { flagged: 'HOLD_FLAGGED', all: 'HOLD_ALL', none: 'HOLD_NONE' } as const;

interface Flags extends BookFlags, LibraryFlags, ServiceFlags {
  readonly hold: keyof typeof POLICIES;
  readonly splitter?: string;
  readonly jobs: number;
  readonly password?: string;
  readonly json?: boolean;
  readonly dryRun?: boolean;
}

const EXAMPLES = `
Examples:
  fascicle ingest library --meta country=MR --meta grade=5
  fascicle ingest library --manifest books.csv --dry-run

A manifest has a "file" column, and may have "title" and "language". Its other columns are metadata.`;

export default function define(command: Command): void {
  addServiceFlags(command, 'an admin key of the project')
    .argument('<folder>', 'the books are looked for in it and below it')
    .option('-m, --manifest <file>', 'a CSV file or a workbook, with a row for each book')
    .option('--charset <name>', 'the encoding of a CSV manifest that is not UTF-8, such as windows-1252')
    .option('--meta <key=value>', 'metadata for every book; may be repeated', collect)
    .addOption(
      new Option('--hold <chapters>', 'the chapters that wait for review')
        .choices(Object.keys(POLICIES))
        .default('flagged'),
    )
    .option('--splitter <id>', 'a saved splitter to use');
  addBookFlags(command);
  command
    .addOption(passwordOption())
    .option('-j, --jobs <count>', 'the books in hand at once', parseCount, 4)
    .option('--dry-run', 'list the books with their metadata, and send nothing')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('It must be from 1 to 99.');
  return Number(text);
}

const print = (text: string): boolean => process.stdout.write(text);
const printJson = (value: unknown): boolean => print(`${JSON.stringify(value, null, 2)}\n`);

async function run(folder: string, flags: Flags): Promise<void> {
  // The language is said of each book, where a manifest can differ, and not of the splitter.
  const { language, ...options } = await bookOptionsOf(flags);
  const books = await planLibrary(folder, { ...flags, language });
  if (flags.dryRun) return void (flags.json ? printJson(books) : print(formatPlan(books)));

  const client = clientFor(flags);
  try {
    const split = { ...options, splitterId: flags.splitter, reviewPolicy: POLICIES[flags.hold] };
    const loader = await LibraryLoader.connect(client, { folder, password: flags.password, split });
    const outcomes = await loadAll(loader, books, flags);
    if (flags.json) printJson(outcomes);
    else print(formatSummary(outcomes));
    if (outcomes.some(({ result }) => result === 'failed' || result === 'partial'))
      process.exitCode = EXIT_CODES.partial;
  } catch (error) {
    if (!(error instanceof ServiceDown)) throw error;
    warn(`${error.message}\nRun this command again to go on from where it stopped.`);
    process.exitCode = EXIT_CODES.failure;
  } finally {
    await client.close();
  }
}

async function loadAll(loader: LibraryLoader, books: readonly Book[], { jobs, json }: Flags): Promise<Outcome[]> {
  const bars = await createProgressBars();
  const inHand = new Map<Book, Bar>();
  let done = 0;
  const draw = (): void => bars.show([...inHand.values(), { label: 'Books', done, total: books.length }]);
  const limit = pLimit(jobs);
  try {
    return await limit.map(books, async (book) => {
      const outcome = await loader.load(book, (bar) => {
        inHand.set(book, bar);
        draw();
      });
      inHand.delete(book);
      done++;
      bars.clear();
      if (!json) print(formatOutcome(outcome));
      draw();
      return outcome;
    });
  } finally {
    limit.clearQueue();
    bars.clear();
  }
}

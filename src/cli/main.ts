#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { EXIT_CODES, reportFailure } from './exit-codes.ts';

/** A command's module gives it its arguments, options and action. */
type Definition = () => Promise<{ default: (command: Command) => void }>;

const COMMANDS: Readonly<Record<string, readonly [summary: string, load: Definition]>> = {
  serve: ['Run the service', () => import('./commands/serve.ts')],
  split: ["Print a book's chapters, and write each as a PDF and as Markdown", () => import('./commands/split.ts')],
  parse: ['Print any common file as Markdown or as blocks', () => import('./commands/parse.ts')],
  ingest: ['Load a folder of books into a running service', () => import('./commands/ingest.ts')],
  projects: [
    "Create and list a running service's projects, and set their limits",
    () => import('./commands/projects.ts'),
  ],
  keys: ["Create, list and revoke a project's API keys", () => import('./commands/keys.ts')],
  backup: ['Save the database and the files in one archive', () => import('./commands/backup.ts')],
  restore: ['Fill a new database and file store from a backup', () => import('./commands/restore.ts')],
};

const EXAMPLES = `
Examples:
  fascicle split book.pdf --out chapters
  fascicle parse report.docx > report.md
  fascicle serve
  fascicle help ingest`;

const { version, description } = createRequire(import.meta.url)('../../package.json');

const program = new Command('fascicle')
  .description(description)
  .version(version)
  .addHelpText('after', EXAMPLES)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_CODES.usage));

// Only the command that is named gets loaded: `split` must not wait for the server's libraries.
const [first, second] = process.argv.slice(2);
const named = first === 'help' ? second : first;
for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === named) (await load()).default(command);
}

// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}

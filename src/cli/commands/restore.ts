import { open } from 'node:fs/promises';
import type { Command } from 'commander';
import { loadSettings } from '../../settings/settings.ts';
import { restoreBackup } from '../../store/backup/restore-backup.ts';
import { refuseUnreadable } from '../files/read-source.ts';
import { withStorage } from '../with-storage.ts';

export default function define(command: Command): void {
  command
    .argument('<file>', 'a backup that `fascicle backup` wrote')
    .addHelpText('after', '\nIt reads the same variables as `serve`. The database must be new.')
    .addHelpText('after', '\nExample:\n  DATABASE_URL=postgres://localhost/fascicle fascicle restore library.tar.gz')
    .action(restore);
}

async function restore(file: string): Promise<void> {
  const backup = await open(file).catch((error) => refuseUnreadable(file, error));
  const { rows, files } = await withStorage(loadSettings(process.env), (connection, blobs, log) =>
    restoreBackup(connection, blobs, backup.createReadStream(), log),
  );
  console.log(`Restored ${rows} rows and ${files} files from ${file}.`);
}

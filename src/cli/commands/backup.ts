import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { FascicleError } from '../../document/fascicle-error.ts';
import { loadSettings } from '../../settings/settings.ts';
import { writeBackup } from '../../store/backup/write-backup.ts';
import { syncToDisk } from '../../store/sync-to-disk.ts';
import { withStorage } from '../with-storage.ts';

export default function define(command: Command): void {
  command
    .argument('<file>', 'the backup to write')
    .addHelpText('after', '\nIt reads the same variables as `serve`. On the embedded database, stop the service first.')
    .addHelpText('after', '\nExample:\n  fascicle backup library.tar.gz')
    .action(backup);
}

async function backup(file: string): Promise<void> {
  const settings = loadSettings(process.env);
  if ('folder' in settings.database && !existsSync(settings.database.folder)) {
    throw new FascicleError(
      'NOT_FOUND',
      `${settings.dataDir} holds no database. Set FASCICLE_DATA_DIR or DATABASE_URL.`,
    );
  }

  // An earlier backup of the same name stays until this one is whole.
  const draft = `${file}.draft`;
  try {
    const { rows, files, missing } = await withStorage(settings, ({ db }, blobs) =>
      writeBackup(db, blobs, createWriteStream(draft, { mode: 0o600 })),
    );
    await syncToDisk(draft);
    await rename(draft, file);
    await syncToDisk(dirname(file));
    console.log(`Saved ${rows} rows and ${files} files in ${file}.`);
    if (missing.length > 0) {
      throw new FascicleError(
        'NOT_FOUND',
        `The backup lacks ${missing.length} files that the store does not hold, such as ${missing[0]}. Check the storage settings.`,
      );
    }
  } finally {
    await rm(draft, { force: true });
  }
}

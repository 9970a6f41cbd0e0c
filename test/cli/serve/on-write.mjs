// Preloaded into a node, this pauses an attempt that is about to write its result's file, until the process gets SIGUSR2.
// Each file in the folder TRAPS catches one attempt, in whichever process comes first.
import { once } from 'node:events';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const { mkdir } = fs;
const { TRAPS, FASCICLE_DATA_DIR } = process.env;

async function springsTrap() {
  for (const trap of await fs.readdir(TRAPS)) {
    if (
      await fs.unlink(join(TRAPS, trap)).then(
        () => true,
        () => false,
      )
    )
      return true;
  }
  return false;
}

fs.mkdir = async (path, ...rest) => {
  if (String(path).startsWith(join(FASCICLE_DATA_DIR, 'files')) && (await springsTrap())) {
    const woken = once(process, 'SIGUSR2');
    console.log(JSON.stringify({ msg: 'Paused' }));
    await woken;
  }
  return mkdir(path, ...rest);
};
syncBuiltinESMExports();

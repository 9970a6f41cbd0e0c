// Preloaded into a node, this makes the stored files of given references fatal or endless to read.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

const { open } = fs;
const isIn = (ids, path) => ids?.split(',').some((id) => String(path).includes(id));

fs.open = async (path, ...rest) => {
  if (isIn(process.env.FATAL_REFERENCES, path)) process.kill(process.pid, 'SIGKILL');
  if (isIn(process.env.ENDLESS_REFERENCES, path)) {
    console.log(JSON.stringify({ msg: 'Stuck' }));
    await new Promise(() => {});
  }
  return open(path, ...rest);
};
syncBuiltinESMExports();

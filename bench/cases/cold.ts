import { join } from 'node:path';
import { type Bench, ensure } from '../harness/case.ts';
import { COMMANDS, calling, fascicle, run } from '../harness/commands.ts';
import { type Figure, race, spent } from '../harness/figure.ts';
import { createStorage, startService } from '../harness/service.ts';
import { typical } from '../harness/timing.ts';
import { textbook } from '../inputs/textbook.ts';
import { LITEPARSE, NO_PEER, peerFolder } from '../peers/peer.ts';

const TURNS = 5;

async function split(bench: Bench, language: 'en' | 'ar'): Promise<Figure> {
  const book = await textbook({ pages: 100, language });
  const ours = await typical(COMMANDS, TURNS, async () =>
    ensure((await fascicle(['split', book])).includes('10 chapters'), 'The split missed chapters.'),
  );
  const folder = peerFolder(bench, LITEPARSE);
  const args = ['parse', book, '--format', 'markdown', '--no-ocr', '--quiet'];
  const theirs = folder
    ? await typical(COMMANDS, TURNS, () => run(process.execPath, [join(folder, 'dist', 'cli.js'), ...args]))
    : NO_PEER;
  return race(`Cold \`fascicle split\`, 100 pages (${language})`, ours, "LiteParse's CLI", theirs);
}

export default async function* cold(bench: Bench): AsyncGenerator<Figure> {
  yield await split(bench, 'en');
  yield await split(bench, 'ar');

  const storage = await createStorage(bench);
  const began = performance.now();
  const service = await startService(bench, storage);
  const start = { ms: performance.now() - began, cpuMs: service.cpuMs() };
  yield { what: 'Cold `fascicle serve`, until it listens', measured: spent(start) };

  const commands = {
    '--help': ['--help'],
    'keys list': ['keys', 'list'],
  };
  for (const [name, args] of Object.entries(commands)) {
    const timing = await typical(COMMANDS, TURNS, () => fascicle(args, calling(service)));
    yield { what: `Cold \`fascicle ${name}\``, measured: spent(timing) };
  }
}

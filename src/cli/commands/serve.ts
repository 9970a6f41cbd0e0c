import { type Command, Option } from 'commander';
import { createLog } from '../../settings/log.ts';
import { loadSettings } from '../../settings/settings.ts';
import { NODE_ROLES } from '../../settings/variables.ts';
import { startService } from '../serve/start-service.ts';
import { tuneV8 } from '../tune-v8.ts';

interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly role?: string;
}

/** Time for closing, after the drain's own. */
const CLOSING_MS = 8_000;

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

const EXAMPLES = `
The other settings are environment variables: see docs/configuration.md.

Examples:
  fascicle serve
  DATABASE_URL=postgres://localhost/fascicle fascicle serve --role worker --port 4001`;

export default function define(command: Command): void {
  command
    .addOption(new Option('--port <port>', 'the port to listen on (4000)').env('PORT'))
    .addOption(new Option('--host <host>', 'the address to listen on (127.0.0.1)').env('HOST'))
    .addOption(new Option('--role <role>', `one of ${NODE_ROLES.join(', ')} (all)`).env('FASCICLE_ROLE'))
    .addHelpText('after', EXAMPLES)
    .action(serve);
}

async function serve({ port, host, role }: Flags): Promise<void> {
  tuneV8();
  const settings = loadSettings({ ...process.env, PORT: port, HOST: host, FASCICLE_ROLE: role });
  const log = createLog(settings.logLevel);
  // Later signals are ignored: under `npm start`, one Ctrl-C arrives twice.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

  // What is meant for a person goes to standard error, so that standard output is all JSON and holds no key.
  const service = await startService(settings, log, (key) => console.error(`Admin key, shown only this once: ${key}`));
  log.info({ url: service.url, role: settings.role }, 'Listening');
  console.error(settings.role === 'worker' ? 'Fascicle is working.' : `Fascicle is ready at ${service.url}/graphql`);
  // A deployed service's standard error is often collected, and whoever reads it must not get the operator's rights.
  const link = (process.stderr.isTTY || LOOPBACK.test(settings.host)) && service.signInLink();
  if (link) console.error(`Open the console: ${link}`);

  log.info({ signal: await signalled }, 'Draining');
  setTimeout(() => {
    log.error('Could not stop in time. Unfinished jobs will run again.');
    process.exit(1);
  }, settings.drainMs + CLOSING_MS).unref();
  await service.stop();
  log.info('Stopped');
  // A job that was handed back may still be running.
  process.exit(0);
}

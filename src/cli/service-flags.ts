import { type Command, InvalidArgumentError, Option } from 'commander';
import { FascicleError } from '../document/fascicle-error.ts';
import { EXIT_CODES, warn } from './exit-codes.ts';
import { ServiceClient, ServiceDown } from './service-client.ts';

export interface ServiceFlags {
  readonly url: string;
  readonly key?: string;
}

/** For a command that calls a running service. `whoseKey` says which key it takes. */
export function addServiceFlags(command: Command, whoseKey: string): Command {
  return command
    .addOption(
      new Option('--url <url>', "the service's address")
        .env('FASCICLE_URL')
        .default('http://127.0.0.1:4000')
        .argParser(parseUrl),
    )
    .addOption(new Option('--key <key>', `${whoseKey} (or FASCICLE_ADMIN_KEY)`).env('FASCICLE_KEY'));
}

export function clientFor({ url, key = process.env.FASCICLE_ADMIN_KEY }: ServiceFlags): ServiceClient {
  if (!key) throw new FascicleError('UNAUTHENTICATED', 'Give an admin key, in FASCICLE_KEY or with --key.');
  return new ServiceClient(url, key);
}

/** Runs a short exchange with the service. */
export async function withService(flags: ServiceFlags, use: (client: ServiceClient) => Promise<void>): Promise<void> {
  const client = clientFor(flags);
  try {
    await use(client);
  } catch (error) {
    if (!(error instanceof ServiceDown)) throw error;
    warn(error.message);
    process.exitCode = EXIT_CODES.failure;
  } finally {
    await client.close();
  }
}

function parseUrl(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must start with http:// or https://.');
  return text.replace(/(?:\/graphql)?\/*$/, '');
}

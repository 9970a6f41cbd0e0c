import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type OperationDefinitionNode, parse, print } from 'graphql';
import { expect, onTestFinished } from 'vitest';
import { collect } from '../support/client.ts';
import { createTestEnvironment, postgresUrl } from '../support/database.ts';
import { scratchFolder } from '../support/run-cli.ts';
import type { TestService } from '../support/service.ts';
import type { Example } from './examples.ts';

const TSC = resolve('node_modules/.bin/tsc');
const keyOf = ({ headers }) => headers.authorization.replace('Bearer ', '');

/** Someone who follows a page from its top, in a folder that holds the samples, with an empty project of their own. */
export class Reader {
  #folder: string;
  #client;
  /** The shell's variables and functions. */
  #env: Record<string, string>;
  /** The values in the answers so far, by their fields' names. */
  #answered: Record<string, unknown> = {};

  static async arrive(service: TestService) {
    const reader = new Reader();
    const outer = await scratchFolder();
    reader.#folder = join(outer, 'reader');
    await mkdir(join(reader.#folder, 'node_modules'), { recursive: true });
    await symlink(resolve('node_modules'), join(outer, 'node_modules'));
    await symlink(resolve('.'), join(reader.#folder, 'node_modules/fascicle'));
    await cp('samples', join(reader.#folder, 'samples'), { recursive: true });
    reader.#client = await service.newProject();
    reader.#env = {
      PATH: `${resolve('test/docs/bin')}:${process.env.PATH}`,
      PORT: '0',
      FASCICLE_URL: service.url,
      FASCICLE_KEY: keyOf(reader.#client),
      FASCICLE_ADMIN_KEY: keyOf(service.operator),
    };
    return reader;
  }

  async follow({ language, tag, code }: Example) {
    if (language === 'sh') return tag === 'postgres' ? this.#shellOnPostgres(code) : this.#shell(code);
    if (language === 'console') return this.#transcript(code);
    if (language === 'graphql') return this.#operations(code);
    if (language === 'ts') return this.#program(code);
    // Any other language must be data, so that no example is passed over for its spelling.
    expect(['', 'text', 'json', 'csv', 'markdown', 'nginx']).toContain(language);
    if (language === 'json') JSON.parse(code);
    if (tag) await writeFile(join(this.#folder, tag), code);
  }

  async #shell(script: string, env = {}) {
    const args = ['-euao', 'pipefail', '-c', `${script}\nenv -0 >"$0"`, join(this.#folder, '../variables')];
    const output = await new Promise<string>((resolve, reject) =>
      execFile('bash', args, { cwd: this.#folder, env: { ...this.#env, ...env } }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      ).stdin.end(),
    );
    const variables = (await readFile(args.at(-1), 'utf8')).split('\0').map((entry) => entry.split(/=(.*)/s));
    this.#env = Object.fromEntries(variables.filter(([name]) => name && !(name in env)));
    // A GraphQL error comes with the status 200.
    expect(output).not.toContain('"errors"');
    return output;
  }

  async #shellOnPostgres(script: string) {
    if (!postgresUrl) return;
    const { env, remove } = await createTestEnvironment();
    onTestFinished(remove);
    await this.#shell(script, env);
  }

  async #transcript(code: string) {
    for (const exchange of code.split(/^\$ /m).slice(1)) {
      const [command, printed] = exchange.split(/\n(.*)/s);
      expect(await this.#shell(command)).toBe(printed);
    }
  }

  async #program(code: string) {
    await writeFile(join(this.#folder, 'example.mts'), code);
    await this.#shell(`'${TSC}' --strict --skipLibCheck --module nodenext --types node example.mts\nnode example.mjs`);
  }

  async #operations(code: string) {
    const file = new File([await readFile('samples/packet.pdf')], 'packet.pdf');
    for (const operation of parse(code).definitions as OperationDefinitionNode[]) {
      const known = { file, ...this.#env, ...this.#answered };
      const names = operation.variableDefinitions.map(({ variable }) => variable.name.value);
      const request = [print(operation), Object.fromEntries(names.map((name) => [name, known[name]]))];
      const answer = await (operation.operation === 'subscription'
        ? collect(this.#client.subscribe(...request))
        : this.#client.call(...request));
      const values = {};
      JSON.stringify(answer, (name, value) => {
        if (typeof value !== 'object') values[name] ??= value;
        return value;
      });
      Object.assign(this.#answered, values);
      for (const [name, value] of Object.entries(values)) if (name.endsWith('Id')) this.#env[name] = String(value);
    }
  }
}

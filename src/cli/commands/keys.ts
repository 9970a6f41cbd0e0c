import { type Command, Option } from 'commander';
import {
  ApiKeysDocument,
  CreateApiKeyDocument,
  ProjectIdDocument,
  RevokeApiKeyDocument,
} from '../../api/generated/operations.ts';
import { ROLES, type Role } from '../../store/model.ts';
import { addServiceFlags, type ServiceFlags, withService } from '../service-flags.ts';
import { printRows } from '../terminal/print-rows.ts';

interface Flags extends ServiceFlags {
  readonly project?: string;
  readonly role: string;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  fascicle keys create tutor --role reader
  fascicle keys list --project school`;

export default function define(command: Command): void {
  const add = (usage: string, description: string): Command =>
    addServiceFlags(command.command(usage).description(description), 'an admin key of the project');
  const project = (): Option => new Option('--project <name>', "another project, with the operator's key");
  command.addHelpText('after', EXAMPLES);

  add('create <name>', 'Make a key and print it')
    .addOption(
      new Option('--role <role>', 'what it may do').choices(ROLES.map((role) => role.toLowerCase())).default('reader'),
    )
    .addOption(project())
    .action(create);
  add('list', 'List the keys').addOption(project()).option('--json', 'print the list as JSON').action(list);
  add('revoke <id>', 'Stop a key from working, for good').action(revoke);
}

function create(name: string, flags: Flags): Promise<void> {
  return withService(flags, async (client) => {
    const { project } = await client.request(ProjectIdDocument, { name: flags.project });
    const input = { name, role: flags.role.toUpperCase() as Role, projectId: project.id };
    const { createApiKey } = await client.request(CreateApiKeyDocument, { input });
    console.error('The new key, shown only this once:');
    console.log(createApiKey.key);
  });
}

function list(flags: Flags): Promise<void> {
  return withService(flags, async (client) => {
    const { project } = await client.request(ApiKeysDocument, { project: flags.project });
    printRows(project.apiKeys, flags.json);
  });
}

function revoke(id: string, flags: ServiceFlags): Promise<void> {
  return withService(flags, async (client) => {
    const { revokeApiKey } = await client.request(RevokeApiKeyDocument, { id });
    console.log(`Revoked "${revokeApiKey.name}".`);
  });
}

import { type Command, InvalidArgumentError } from 'commander';
import {
  CreateProjectDocument,
  type ProjectFactsFragment,
  ProjectIdDocument,
  ProjectsDocument,
  SetProjectLimitsDocument,
} from '../../api/generated/operations.ts';
import { addServiceFlags, type ServiceFlags, withService } from '../service-flags.ts';
import { printRows } from '../terminal/print-rows.ts';

const EXAMPLES = `
Examples:
  fascicle projects create school
  fascicle projects limit school --concurrent-jobs 2 --retry-budget default`;

export default function define(command: Command): void {
  const add = (usage: string, description: string): Command =>
    addServiceFlags(command.command(usage).description(description), "the operator's key");
  command.addHelpText('after', EXAMPLES);

  add('create <name>', 'Make a project, and print its first admin key').action(create);
  add('list', 'List the projects with their limits and usage').option('--json', 'print the list as JSON').action(list);
  add('limit <name>', 'Set limits, each to a number or to "default"')
    .option('--concurrent-jobs <count>', 'jobs at once, across all workers', checkLimit)
    .option('--retry-budget <count>', "attempts after a job's first", checkLimit)
    .option('--segments-per-run <count>', 'segments in one run', checkLimit)
    .option('--requests-per-minute <count>', 'requests, across all nodes', checkLimit)
    .action(limit);
}

function create(name: string, flags: ServiceFlags): Promise<void> {
  return withService(flags, async (client) => {
    const { createProject } = await client.request(CreateProjectDocument, { name });
    console.error(`The admin key of "${createProject.project.name}", shown only this once:`);
    console.log(createProject.key);
  });
}

function list(flags: ServiceFlags & { json?: boolean }): Promise<void> {
  return withService(flags, async (client) => print((await client.request(ProjectsDocument, {})).projects, flags.json));
}

function limit(name: string, { url, key, ...given }: ServiceFlags): Promise<void> {
  const limits = Object.entries(given).map(([limit, text]) => [limit, text === 'default' ? null : Number(text)]);
  return withService({ url, key }, async (client) => {
    const { project } = await client.request(ProjectIdDocument, { name });
    const input = { ...Object.fromEntries(limits), projectId: project.id };
    print([(await client.request(SetProjectLimitsDocument, { input })).setProjectLimits]);
  });
}

function checkLimit(text: string): string {
  if (!/^(\d{1,9}|default)$/.test(text)) throw new InvalidArgumentError('It must be a whole number or "default".');
  return text;
}

/** All the meters would not fit a terminal's width. */
function print(projects: readonly ProjectFactsFragment[], json = false): void {
  printRows(
    projects.map(({ name, limits, usage }) => ({
      name,
      ...limits,
      ...(json ? usage : { pagesIngested: usage.pagesIngested }),
    })),
    json,
  );
}

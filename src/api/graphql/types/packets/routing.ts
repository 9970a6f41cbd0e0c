import type { RoutingDecision, RoutingOutcome } from '../../../../extraction/routing/decide-route.ts';
import type { Destination, RoutingRule } from '../../../../extraction/routing/routing-rule.ts';
import { fromGlobalId, toGlobalId } from '../../../../store/ids.ts';
import { findRules } from '../../../../store/packets/routing-rules.ts';
import { DEFAULT_THRESHOLD, defineRule, deleteRule } from '../../../../workflows/tables/save-rule.ts';
import { refuse } from '../../../../workflows/validate.ts';
import { builder, enumOf, type InputFields, type OptionalFields } from '../../builder.ts';
import { type Context, requireRole } from '../../context.ts';
import { loadSetup, loadTable } from '../../loaders.ts';
import { TableType } from './refs.ts';

const ABOUT = {
  name: 'Unique in the project.',
  description: 'What belongs here. With no section types and no cues, the label is looked for in this and the name.',
  sectionTypes: 'A section with one of these labels scores 100, and any other 0.',
  cues: 'Phrases. The score is the percentage of them that the section shows, or less where its label does not fit.',
  threshold: `The least score at which it applies: from 0 to 100, and ${DEFAULT_THRESHOLD} by default.`,
  enabled: 'Whether new runs use it. It is true by default.',
  withChildren: "Also fills the table's child tables from the same pages, as an invoice with its lines calls for.",
};

const RuleType = builder.objectRef<RoutingRule & { enabled?: boolean }>('RoutingRule').implement({
  description: 'Says where sections of some kind go.',
  fields: (t) => ({
    id: t.id({ description: 'Opaque, and unique in the service.', resolve: ({ id }) => toGlobalId('RoutingRule', id) }),
    revision: t.exposeInt('revision', { description: 'Rises with every change. An edit must name it.' }),
    name: t.exposeString('name', { description: ABOUT.name }),
    description: t.exposeString('description', { description: ABOUT.description }),
    sectionTypes: t.exposeStringList('sectionTypes', { description: ABOUT.sectionTypes }),
    cues: t.exposeStringList('cues', { description: ABOUT.cues }),
    threshold: t.exposeFloat('threshold', { description: ABOUT.threshold }),
    enabled: t.boolean({ description: ABOUT.enabled, resolve: ({ enabled }) => enabled ?? true }),
    withChildren: t.exposeBoolean('withChildren', { description: ABOUT.withChildren }),
    table: t.field({
      type: TableType,
      nullable: true,
      description: 'Null where it keeps the section and extracts nothing.',
      resolve: ({ tableId }, _args, context) => loadTable(context, tableId),
    }),
  }),
});

const OutcomeEnum = enumOf<RoutingOutcome>('RoutingOutcome', 'How routing went. All but the first two need a person.', {
  MATCHED: 'Exactly one rule met its threshold.',
  CHOSEN: 'A person chose the route.',
  NO_MATCH: 'No rule met its threshold.',
  SEVERAL_MATCHES: 'Two or more did.',
  UNKNOWN_RULE: 'A score named a rule that the run does not have.',
  REPEATED_RULE: 'A rule was scored twice.',
  INVALID_SCORE: 'A score was not a number from 0 to 100, or the scores failed another check.',
});

const ScoreType = builder.objectRef<RoutingDecision['scores'][number]>('RuleScore').implement({
  description: 'How well a section fits a rule.',
  fields: (t) => ({
    rule: t.exposeString('rule', { description: "The rule's name, as the scorer gave it." }),
    score: t.exposeFloat('score', { nullable: true, description: 'Null where the scorer gave no number.' }),
  }),
});

const rulesOf = async (context: Context, runId: string): Promise<readonly RoutingRule[]> =>
  (await loadSetup(context, runId))?.setup.rules ?? [];

export const RoutingDecisionType = builder.objectRef<RoutingDecision & { runId: string }>('RoutingDecision').implement({
  description: 'Where a section was sent, with the configuration behind that.',
  fields: (t) => ({
    outcome: t.expose('outcome', { type: OutcomeEnum, description: 'How it went.' }),
    reason: t.exposeString('reason', { description: 'The same, in words.' }),
    scores: t.expose('scores', { type: [ScoreType], description: 'Empty where a person chose.' }),
    table: t.field({
      type: TableType,
      nullable: true,
      description: 'Null where the section is only kept, or has no route yet.',
      resolve: ({ destination }, _args, context) => loadTable(context, destination?.tableId ?? null),
    }),
    withChildren: t.boolean({
      description: "Whether the table's child tables are filled from the same pages.",
      resolve: ({ destination }) => destination?.withChildren ?? false,
    }),
    rule: t.field({
      type: RuleType,
      nullable: true,
      description: 'The rule that matched, as it was when the run started.',
      resolve: async ({ runId, ruleId }, _args, context) =>
        (await rulesOf(context, runId)).find(({ id }) => id === ruleId),
    }),
    rules: t.field({
      type: [RuleType],
      description: 'Every rule that was enabled when the run started, as it was then.',
      resolve: ({ runId }, _args, context) => rulesOf(context, runId),
    }),
  }),
});

interface GivenDestination {
  readonly tableId?: string | null;
  readonly keepOnly?: boolean | null;
  readonly withChildren?: boolean | null;
}

export const destinationFields = (t: InputFields): OptionalFields<GivenDestination> => ({
  tableId: t.id({ description: 'The table to extract into.' }),
  keepOnly: t.boolean({ description: 'In place of `tableId`: keeps the section and its PDF, and extracts nothing.' }),
  withChildren: t.boolean({ description: ABOUT.withChildren }),
});

/** Naming the table of `present` again, and saying no more, changes nothing. */
export function destinationOf(given: GivenDestination, present?: Destination | null): Destination {
  if (!given.tableId === !given.keepOnly) refuse('Give either `tableId` or `keepOnly: true`.');
  const tableId = given.tableId ? fromGlobalId('Table', given.tableId) : null;
  return { tableId, withChildren: given.withChildren ?? (tableId === present?.tableId && present.withChildren) };
}

const RuleInput = builder.inputType('RoutingRuleInput', {
  description: 'A rule, whole: what is left out takes its default.',
  fields: (t) => ({
    name: t.string({ required: true, description: ABOUT.name }),
    description: t.string({ description: ABOUT.description }),
    sectionTypes: t.stringList({ description: ABOUT.sectionTypes }),
    cues: t.stringList({ description: ABOUT.cues }),
    threshold: t.float({ description: ABOUT.threshold }),
    enabled: t.boolean({ description: ABOUT.enabled }),
    ...destinationFields(t),
  }),
});

builder.queryField('routingRules', (t) =>
  t.field({
    type: [RuleType],
    description: "The project's rules, oldest first.",
    resolve: (_root, _args, { services, viewer }) => findRules(services.db, viewer.projectId),
  }),
);

const RULE_ID = { required: true, description: "The rule's id." } as const;

builder.mutationFields((t) => ({
  createRoutingRule: t.field({
    type: RuleType,
    description: 'Adds a rule, for runs that start from now on. Role: ADMIN.',
    args: { input: t.arg({ type: RuleInput, required: true, description: 'The rule.' }) },
    resolve: (_root, { input }, context) =>
      defineRule(context.services, requireRole(context, 'ADMIN').projectId, input, destinationOf(input)),
  }),
  updateRoutingRule: t.field({
    type: RuleType,
    description: 'Replaces a rule. Runs that have started keep it as it was. Role: ADMIN.',
    args: {
      id: t.arg.id(RULE_ID),
      revision: t.arg.int({ required: true, description: 'Its `revision`. Any other gets CONFLICT.' }),
      input: t.arg({ type: RuleInput, required: true, description: 'The rule.' }),
    },
    resolve: (_root, { id, revision, input }, context) =>
      defineRule(context.services, requireRole(context, 'ADMIN').projectId, input, destinationOf(input), {
        id: fromGlobalId('RoutingRule', id),
        revision,
      }),
  }),
  deleteRoutingRule: t.id({
    description: 'Deletes a rule, and returns its id. Decisions that it made still show it. Role: ADMIN.',
    args: { id: t.arg.id(RULE_ID) },
    async resolve(_root, { id }, context) {
      await deleteRule(context.services, requireRole(context, 'ADMIN').projectId, fromGlobalId('RoutingRule', id));
      return id;
    },
  }),
}));

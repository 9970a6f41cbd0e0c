import { z } from 'zod';
import { found, fromGlobalId } from '../../../../store/ids.ts';
import type { EditAction } from '../../../../store/model.ts';
import type { Segment } from '../../../../store/segments.ts';
import { setupOf, tablesFor } from '../../../../workflows/packets/run-setup.ts';
import {
  mergeSections,
  relabel,
  reroute,
  setPages,
  splitSection,
} from '../../../../workflows/packets/section-edits.ts';
import { endOf, startOf } from '../../../../workflows/review/anchors.ts';
import { editChapters, type Seen } from '../../../../workflows/review/apply-edit.ts';
import { checkHeights } from '../../../../workflows/review/check-heights.ts';
import { review } from '../../../../workflows/review/edits.ts';
import type { Plan } from '../../../../workflows/review/plan.ts';
import { retryRun } from '../../../../workflows/runs/retry.ts';
import { line, refuse, validate } from '../../../../workflows/validate.ts';
import { builder } from '../../builder.ts';
import { type Context, requireRole } from '../../context.ts';
import { loadReference, loadSection } from '../../loaders.ts';
import { AnchorInput, anchorOf } from '../chapter-inputs.ts';
import { SectionType } from './refs.ts';
import { destinationFields, destinationOf } from './routing.ts';
import { PageSpanInput, spansFromInput } from './section-cut.ts';

const SectionRevisionInput = builder.inputType('SectionRevisionInput', {
  description: 'A section, as the caller last saw it.',
  fields: (t) => ({
    id: t.id({ required: true, description: "The section's id." }),
    revision: t.int({
      required: true,
      description: 'Its `revision`. Where it has a newer one, the edit gets CONFLICT.',
    }),
  }),
});

const RouteInput = builder.inputType('RouteInput', { description: 'Where a section goes.', fields: destinationFields });

/** Returns the sections that the edit named, made, revised or removed. */
function edit(
  context: Context,
  given: readonly Seen[],
  action: EditAction,
  apply: (plan: Plan, ids: string[]) => Plan,
): Promise<Segment[]> {
  const viewer = requireRole(context, 'REVIEWER');
  const sections = given.map(({ id, revision }) => ({ id: fromGlobalId('Section', id), revision }));
  const ids = sections.map(({ id }) => id);
  return editChapters(context.services, viewer, sections, {
    kind: 'PACKET',
    action,
    apply: (plan) => apply(plan, ids),
  });
}

async function sectionToEdit(context: Context, id: string): Promise<Segment> {
  requireRole(context, 'REVIEWER');
  return found(await loadSection(context, fromGlobalId('Section', id)), 'section');
}

const labelOf = (label: string | null | undefined): string | null =>
  validate(z.object({ label: line(200).nullable().default(null) }), { label }).label;

const ONE = { type: SectionRevisionInput, required: true, description: 'The section to edit.' } as const;
const MANY = 'Of any runs. If one is stale, none is changed.';
const CHANGED = 'Returns every section that this touched.';

builder.mutationFields((t) => ({
  approveSections: t.field({
    type: [SectionType],
    description: 'Accepts sections as they stand, and routes those that were held or rejected. Role: REVIEWER.',
    args: { sections: t.arg({ type: [SectionRevisionInput], required: true, description: MANY }) },
    resolve: (_root, { sections }, context) =>
      edit(context, sections, 'APPROVE', (plan, ids) => review(plan, ids, 'APPROVED')),
  }),
  rejectSections: t.field({
    type: [SectionType],
    description: 'Leaves sections out, and withdraws their rows. Role: REVIEWER.',
    args: { sections: t.arg({ type: [SectionRevisionInput], required: true, description: MANY }) },
    resolve: (_root, { sections }, context) =>
      edit(context, sections, 'REJECT', (plan, ids) => review(plan, ids, 'REJECTED')),
  }),
  correctSection: t.field({
    type: [SectionType],
    description: `Sets a section's label or pages. It is routed and extracted again. ${CHANGED} Role: REVIEWER.`,
    args: {
      section: t.arg(ONE),
      label: t.arg.string({ description: 'Its new label. A flag stays, since it is about the cut.' }),
      pages: t.arg({
        type: [PageSpanInput],
        description:
          'All of its pages, which approves it. Other sections give them up, and those that it lets go become a flagged section.',
      }),
    },
    async resolve(_root, args, context) {
      const { id, referenceId } = await sectionToEdit(context, args.section.id);
      const label = labelOf(args.label);
      const spans =
        args.pages && spansFromInput(args.pages, (await loadReference(context, referenceId))?.pageCount ?? 0);
      if (!label && !spans) refuse('Give a `label`, `pages`, or both.');
      const anchors = spans?.flatMap((span) => [startOf(span), endOf(span)]) ?? [];
      await checkHeights(context.services, context.viewer, referenceId, anchors);
      return edit(context, [args.section], 'CORRECT', (plan) => {
        const labelled = label ? relabel(plan, id, label) : plan;
        return spans ? setPages(labelled, id, spans) : labelled;
      });
    },
  }),
  mergeSections: t.field({
    type: [SectionType],
    description: `Joins sections, adjacent or not. The first keeps its id and label. ${CHANGED} Role: REVIEWER.`,
    args: { sections: t.arg({ type: [SectionRevisionInput], required: true, description: 'Two or more of one run.' }) },
    resolve: (_root, { sections }, context) => edit(context, sections, 'MERGE', mergeSections),
  }),
  splitSection: t.field({
    type: [SectionType],
    description: 'Cuts a section in two, and returns both parts, approved. Role: REVIEWER.',
    args: {
      section: t.arg(ONE),
      start: t.arg({ type: AnchorInput, required: true, description: 'Where the second part starts.' }),
      label: t.arg.string({ description: "The second part's label; by default the first's." }),
    },
    async resolve(_root, { section, start, label }, context) {
      const { id, referenceId } = await sectionToEdit(context, section.id);
      const anchor = anchorOf(start);
      await checkHeights(context.services, context.viewer, referenceId, [anchor]);
      return edit(context, [section], 'SPLIT', (plan) => splitSection(plan, id, anchor, labelOf(label)));
    },
  }),
  routeSection: t.field({
    type: SectionType,
    description: "Chooses a section's route in place of the rules, and so approves it. Role: REVIEWER.",
    args: {
      section: t.arg(ONE),
      route: t.arg({
        type: RouteInput,
        required: true,
        description: 'A table that existed when the run started, or none.',
      }),
    },
    async resolve(_root, { section, route }, context) {
      const { id, projectId, runId } = await sectionToEdit(context, section.id);
      const { db } = context.services;
      const destination = destinationOf(route);
      await tablesFor(db, projectId, await setupOf(db, projectId, runId), destination);
      return found((await edit(context, [section], 'ROUTE', (plan) => reroute(plan, id, destination)))[0], 'section');
    },
  }),
  retrySection: t.field({
    type: SectionType,
    description: 'Routes and extracts a failed section again, and touches no other. Role: REVIEWER.',
    args: { id: t.arg.id({ required: true, description: "The section's id." }) },
    async resolve(_root, args, context) {
      const { id, runId } = await sectionToEdit(context, args.id);
      await retryRun(context.services, context.viewer, runId, id);
      return found(await loadSection(context, id), 'section');
    },
  }),
}));

import { z } from 'zod';
import { found, fromGlobalId } from '../../../../store/ids.ts';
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
import { checkHeights } from '../../../../workflows/review/check-heights.ts';
import { review } from '../../../../workflows/review/edits.ts';
import { retryRun } from '../../../../workflows/runs/retry.ts';
import { line, refuse, validate } from '../../../../workflows/validate.ts';
import { builder } from '../../builder.ts';
import { type Context, requireRole } from '../../context.ts';
import { loadReference, loadSection } from '../../loaders.ts';
import { AnchorInput, anchorOf } from '../chapter-inputs.ts';
import { revisionInputOf } from '../revision-input.ts';
import { editSections } from '../segment-editor.ts';
import { SectionType } from './refs.ts';
import { destinationFields, destinationOf } from './routing.ts';
import { PageSpanInput, spansFromInput } from './section-cut.ts';

const SectionRevisionInput = revisionInputOf('Section');

const RouteInput = builder.inputType('RouteInput', { description: 'Where a section goes.', fields: destinationFields });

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
      editSections(context, sections, 'APPROVE', (plan, ids) => review(plan, ids, 'APPROVED')),
  }),
  rejectSections: t.field({
    type: [SectionType],
    description: 'Leaves sections out, and withdraws their rows. Role: REVIEWER.',
    args: { sections: t.arg({ type: [SectionRevisionInput], required: true, description: MANY }) },
    resolve: (_root, { sections }, context) =>
      editSections(context, sections, 'REJECT', (plan, ids) => review(plan, ids, 'REJECTED')),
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
      return editSections(context, [args.section], 'CORRECT', (plan) => {
        const labelled = label ? relabel(plan, id, label) : plan;
        return spans ? setPages(labelled, id, spans) : labelled;
      });
    },
  }),
  mergeSections: t.field({
    type: [SectionType],
    description: `Joins sections, adjacent or not. The first keeps its id and label. ${CHANGED} Role: REVIEWER.`,
    args: { sections: t.arg({ type: [SectionRevisionInput], required: true, description: 'Two or more of one run.' }) },
    resolve: (_root, { sections }, context) => editSections(context, sections, 'MERGE', mergeSections),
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
      return editSections(context, [section], 'SPLIT', (plan) => splitSection(plan, id, anchor, labelOf(label)));
    },
  }),
  routeSection: t.field({
    type: SectionType,
    description:
      "Chooses a section's route in place of the rules, and so approves it. The route that it has already changes no row. Role: REVIEWER.",
    args: {
      section: t.arg(ONE),
      route: t.arg({
        type: RouteInput,
        required: true,
        description:
          'A table that existed when the run started, or none. For its present table, `withChildren` stays unless it is given.',
      }),
    },
    async resolve(_root, { section, route }, context) {
      const edited = await sectionToEdit(context, section.id);
      const { id, projectId, runId, routing, workRevision } = edited;
      const { db } = context.services;
      const destination = destinationOf(route, edited.section?.route ?? routing?.destination);
      const taken = routing?.revision === workRevision ? routing.destination : null;
      // Refuses a table that the run's snapshot lacks.
      await tablesFor(db, projectId, await setupOf(db, projectId, runId), destination);
      const [routed] = await editSections(context, [section], 'ROUTE', (plan) => reroute(plan, id, destination, taken));
      return found(routed, 'section');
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

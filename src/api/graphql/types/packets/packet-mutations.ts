import type { PacketSplit, Section } from '../../../../splitting/packet/packet-split.ts';
import { found, fromGlobalId } from '../../../../store/ids.ts';
import type { ReviewPolicy } from '../../../../store/model.ts';
import { packetChoice, previewPacket } from '../../../../workflows/packets/analyse-packet.ts';
import { DEFAULT_PARENT_TIMEOUT_SECONDS } from '../../../../workflows/packets/run-setup.ts';
import { startRun } from '../../../../workflows/runs/start-run.ts';
import { builder, type InputFields, type OptionalFields } from '../../builder.ts';
import { requireRole } from '../../context.ts';
import { loadReference } from '../../loaders.ts';
import { withSource } from '../../with-source.ts';
import { ReviewPolicyEnum } from '../enums.ts';
import { RunType } from '../refs.ts';
import { choiceFields, choiceOf, type Options, type SavedSplitter } from '../splitter-inputs.ts';
import { SectionCutInterface } from './section-cut.ts';

const PreviewSectionType = builder.objectRef<Section>('PreviewSection').implement({
  description: 'A section that a run would make.',
  interfaces: [SectionCutInterface],
});

const PreviewType = builder.objectRef<PacketSplit>('PacketPreview').implement({
  description: 'How a packet would be split.',
  fields: (t) => ({
    sections: t.expose('sections', { type: [PreviewSectionType], description: 'In the order of their starts.' }),
    pageCount: t.exposeInt('pageCount', { description: 'Of the whole file.' }),
    language: t.exposeString('language', { description: 'BCP 47; "und" where it cannot be told.' }),
    skippedPages: t.exposeIntList('skippedPages', {
      description: 'Separator sheets and stray blank pages. Every other page is in a section.',
    }),
    doubtfulPages: t.exposeIntList('doubtfulPages', {
      description: 'Pages where letters may be wrong or missing, because a font could not be fully deciphered.',
    }),
    unreadPages: t.exposeIntList('unreadPages', { description: 'Pages that could not be read.' }),
  }),
});

function splitterFields(
  t: InputFields,
): OptionalFields<SavedSplitter & Pick<Options, 'sectionTypes' | 'pagesPerPart' | 'language' | 'useModel'>> {
  const { splitterId, splitterVersionId, sectionTypes, pagesPerPart, language, useModel } = choiceFields(t);
  return { splitterId, splitterVersionId, sectionTypes, pagesPerPart, language, useModel };
}

const REFERENCE_ID = { required: true, description: "The reference's id. It must be a PDF." } as const;

const runFields = (
  t: InputFields,
): OptionalFields<{ reviewPolicy: ReviewPolicy; keepCorrections: boolean; parentTimeoutSeconds: number }> => ({
  reviewPolicy: t.field({
    type: ReviewPolicyEnum,
    description:
      'HOLD_FLAGGED by default. A section without a route, and a row with a guess or no parent, are held under any.',
  }),
  keepCorrections: t.boolean({ description: "False discards what people did to the reference's latest run." }),
  parentTimeoutSeconds: t.int({
    description: `How long a row waits for its parent before it goes to review: ${DEFAULT_PARENT_TIMEOUT_SECONDS} by default, and at most a week.`,
  }),
});

const PreviewInput = builder.inputType('PreviewPacketInput', {
  description: 'A `file` or a `referenceId`, and how to split it. By default, types are discovered.',
  fields: (t) => ({
    file: t.field({ type: 'File', description: 'A PDF.' }),
    password: t.string({ description: 'Opens a locked PDF. It is not kept.' }),
    referenceId: t.id({ description: 'A stored reference, in place of `file`.' }),
    ...splitterFields(t),
  }),
});

const SplitInput = builder.inputType('SplitPacketInput', {
  description: 'What to split, and how. By default, types are discovered.',
  fields: (t) => ({ referenceId: t.id(REFERENCE_ID), ...runFields(t), ...splitterFields(t) }),
});

const ExtractInput = builder.inputType('ExtractReferenceInput', {
  description: 'A PDF that is one document, and its table.',
  fields: (t) => ({
    referenceId: t.id(REFERENCE_ID),
    ...runFields(t),
    tableId: t.id({ required: true, description: 'The table to extract into.' }),
    withChildren: t.boolean({ description: 'False leaves its child tables alone.' }),
    useModel: t.boolean({ description: "Asks the operator's language model in place of the built-in engine." }),
  }),
});

builder.mutationFields((t) => ({
  previewPacket: t.field({
    type: PreviewType,
    description: 'Groups the pages of a PDF into sections as a run would, and stores nothing. Role: READER.',
    args: { input: t.arg({ type: PreviewInput, required: true, description: 'What to split.' }) },
    async resolve(_root, { input: { file, password, referenceId, ...splitter } }, { services, viewer, hangUp }) {
      return withSource({ services, viewer, hangUp }, { file, password, referenceId }, (source) =>
        previewPacket(services, viewer.projectId, source, choiceOf(splitter), hangUp),
      );
    },
  }),
  splitPacket: t.field({
    type: RunType,
    description:
      'Starts a run that splits, routes and extracts, and returns at once; follow it with `ingestionProgress`. Tables keep the rows of an earlier run until this one takes over. Role: ADMIN.',
    args: { input: t.arg({ type: SplitInput, required: true, description: 'What to split.' }) },
    resolve: (
      _root,
      { input: { referenceId, reviewPolicy, keepCorrections, parentTimeoutSeconds, ...splitter } },
      context,
    ) =>
      startRun(context.services, requireRole(context, 'ADMIN'), {
        referenceId: fromGlobalId('Reference', referenceId),
        splitter: packetChoice(choiceOf(splitter)),
        reviewPolicy,
        keepCorrections,
        packet: { parentTimeoutSeconds },
      }),
  }),
  extractReference: t.field({
    type: RunType,
    description: 'Starts a run that takes a whole PDF, as one section, into a table and its child tables. Role: ADMIN.',
    args: { input: t.arg({ type: ExtractInput, required: true, description: 'What to extract.' }) },
    async resolve(_root, { input }, context) {
      const viewer = requireRole(context, 'ADMIN');
      const { id, pageCount } = found(
        await loadReference(context, fromGlobalId('Reference', input.referenceId)),
        'reference',
      );
      const destination = { tableId: fromGlobalId('Table', input.tableId), withChildren: input.withChildren ?? true };
      return startRun(context.services, viewer, {
        referenceId: id,
        splitter: packetChoice({ saved: null, options: { pagesPerPart: pageCount, useModel: input.useModel } }),
        reviewPolicy: input.reviewPolicy,
        keepCorrections: input.keepCorrections,
        packet: { destination, parentTimeoutSeconds: input.parentTimeoutSeconds },
      });
    },
  }),
}));

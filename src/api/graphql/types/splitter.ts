import { found, fromGlobalId } from '../../../store/ids.ts';
import type { SplitterConfig } from '../../../store/model.ts';
import { listSplitters, type Splitter, type SplitterVersion } from '../../../store/splitters.ts';
import { addSplitterVersion, createSplitter } from '../../../workflows/splitters/save-splitter.ts';
import { builder, enumOf } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { requireRole } from '../context.ts';
import { loadSplitter, loadVersion, loadVersions } from '../loaders.ts';
import { readPage } from '../pages.ts';
import { SectionTypeObject } from './packets/section-type.ts';
import { SplitterVersionType } from './refs.ts';
import { DepthEnum, OPTION_DESCRIPTIONS as OPTIONS, type Options, optionFields } from './splitter-inputs.ts';

const KindEnum = enumOf<SplitterConfig['kind']>('SplitterKind', 'How a splitter cuts.', {
  BOOK: "At a book's chapters.",
  LOGICAL: 'At the documents of a packet.',
  FIXED_RANGES: 'Every so many pages.',
});

const SplitterType = builder.objectRef<Splitter>('Splitter');

builder.node(SplitterType, {
  description: 'A named configuration for splitting. Editing it adds a version.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadSplitter(context, id),
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Unique in the project.' }),
    latestVersion: t.field({
      type: SplitterVersionType,
      description: 'The version that new runs use.',
      resolve: async ({ id }, _args, context) => found((await loadVersions(context, id))[0], 'splitter'),
    }),
    versions: t.field({
      type: [SplitterVersionType],
      description: 'All of its versions, newest first.',
      resolve: ({ id }, _args, context) => loadVersions(context, id),
    }),
  }),
});

const optionsOf = ({ config }: SplitterVersion): Options => config.options;

builder.node(SplitterVersionType, {
  description: 'A configuration that never changes.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadVersion(context, id),
  fields: (t) => ({
    splitter: t.field({
      type: SplitterType,
      nullable: true,
      description: 'Null where the options were given for a single run.',
      resolve: ({ splitterId }, _args, context) => loadSplitter(context, splitterId),
    }),
    number: t.exposeInt('number', { description: 'From 1, within its splitter.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was saved.' }),
    kind: t.field({ type: KindEnum, description: 'How it cuts.', resolve: ({ config }) => config.kind }),
    chunkSize: t.int({ description: OPTIONS.chunkSize, resolve: ({ config }) => config.chunkSize }),
    language: t.string({
      nullable: true,
      description: OPTIONS.language,
      resolve: (version) => optionsOf(version).language,
    }),
    expectedChapterCount: t.int({
      nullable: true,
      description: OPTIONS.expectedChapterCount,
      resolve: (version) => optionsOf(version).expectedChapterCount,
    }),
    depth: t.field({
      type: DepthEnum,
      nullable: true,
      description: OPTIONS.depth,
      resolve: (version) => optionsOf(version).depth,
    }),
    unitMarkers: t.stringList({
      description: OPTIONS.unitMarkers,
      resolve: (version) => optionsOf(version).unitMarkers ?? [],
    }),
    chapterMarkers: t.stringList({
      description: OPTIONS.chapterMarkers,
      resolve: (version) => optionsOf(version).chapterMarkers ?? [],
    }),
    noisePhrases: t.stringList({
      description: OPTIONS.noisePhrases,
      resolve: (version) => optionsOf(version).noisePhrases ?? [],
    }),
    sectionTypes: t.field({
      type: [SectionTypeObject],
      description: "A logical splitter's types. With none, it discovers them.",
      resolve: ({ config }) => (config.kind === 'LOGICAL' ? config.options.sectionTypes : []),
    }),
    useModel: t.boolean({ description: OPTIONS.useModel, resolve: (version) => optionsOf(version).useModel ?? false }),
    pagesPerPart: t.int({
      nullable: true,
      description: OPTIONS.pagesPerPart,
      resolve: (version) => optionsOf(version).pagesPerPart,
    }),
  }),
});

builder.queryField('splitters', (t) =>
  t.field({
    type: connectionOf(SplitterType, 'splitters'),
    description: "The project's splitters, oldest first.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, { services: { db }, viewer }) => readPage(db, listSplitters(db, viewer.projectId), args),
  }),
);

const CreateInput = builder.inputType('CreateSplitterInput', {
  description: 'A splitter and its first version.',
  fields: (t) => ({ name: t.string({ required: true, description: 'Unique in the project.' }), ...optionFields(t) }),
});

const UpdateInput = builder.inputType('UpdateSplitterInput', {
  description: "A splitter's next version, whole: an option that is left out goes back to its default.",
  fields: (t) => ({
    id: t.id({ required: true, description: "The splitter's id." }),
    version: t.int({ required: true, description: 'The number of its newest version. Any other gets CONFLICT.' }),
    ...optionFields(t),
  }),
});

builder.mutationFields((t) => ({
  createSplitter: t.field({
    type: SplitterType,
    description: 'Saves options under a name. Role: ADMIN.',
    args: { input: t.arg({ type: CreateInput, required: true, description: 'The splitter.' }) },
    resolve: (_root, { input: { name, ...options } }, context) =>
      createSplitter(context.services, requireRole(context, 'ADMIN').projectId, name, options),
  }),
  updateSplitter: t.field({
    type: SplitterType,
    description: 'Adds a version to a splitter. Earlier versions and their runs stay as they are. Role: ADMIN.',
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The version.' }) },
    resolve: (_root, { input: { id, version, ...options } }, context) =>
      addSplitterVersion(
        context.services,
        requireRole(context, 'ADMIN').projectId,
        fromGlobalId('Splitter', id),
        version,
        options,
      ),
  }),
}));

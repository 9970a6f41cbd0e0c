import { type BookSplit, type Chapter, isChapterType } from '../../../splitting/book/book-split.ts';
import { previewSplit } from '../../../workflows/runs/preview-split.ts';
import { builder } from '../builder.ts';
import { withSource } from '../with-source.ts';
import { CutInterface, type CutShape } from './cut.ts';
import { SplitMethodEnum, SplitStatusEnum } from './enums.ts';
import { choiceFields, choiceOf } from './splitter-inputs.ts';

const PreviewChapterType = builder
  .objectRef<CutShape & { parent: number | null; unit: Chapter | undefined }>('PreviewChapter')
  .implement({
    description: 'A chapter that a run would make.',
    interfaces: [CutInterface],
    fields: (t) => ({
      unitIndex: t.exposeInt('parent', {
        nullable: true,
        description: 'The index, in the same list, of the UNIT that holds it.',
      }),
      unitTitle: t.string({ nullable: true, description: "That unit's title.", resolve: ({ unit }) => unit?.title }),
      unitNumber: t.string({ nullable: true, description: "That unit's number.", resolve: ({ unit }) => unit?.number }),
    }),
  });

const PreviewType = builder.objectRef<BookSplit>('SplitPreview').implement({
  description: 'How a file would be split.',
  fields: (t) => ({
    status: t.expose('status', { type: SplitStatusEnum, description: 'How well the analysis went.' }),
    method: t.expose('method', { type: SplitMethodEnum, description: 'The method that placed most chapters.' }),
    language: t.exposeString('language', { description: 'BCP 47; "und" where it cannot be told.' }),
    confidence: t.exposeFloat('confidence', { description: 'In the analysis as a whole, from 0 to 1.' }),
    pageCount: t.exposeInt('pageCount', { nullable: true, description: 'Null in a format without pages.' }),
    failedEntries: t.exposeStringList('failedEntries', { description: 'Contents entries that could not be placed.' }),
    doubtfulPages: t.exposeIntList('doubtfulPages', {
      description: 'Pages where letters may be wrong or missing, because a font could not be fully deciphered.',
    }),
    unreadPages: t.exposeIntList('unreadPages', { description: 'Pages that were needed and could not be read.' }),
    totalChapters: t.int({
      description: 'The chapters, lessons and surahs.',
      resolve: ({ chapters }) => chapters.filter(({ type }) => isChapterType(type)).length,
    }),
    chapters: t.field({
      type: [PreviewChapterType],
      description: "Flat and in order; together they cover the file. A UNIT entry holds only the unit's opening.",
      resolve: ({ chapters }) =>
        chapters.map((chapter) => ({
          ...chapter,
          spans: [chapter.span] as const,
          unit: chapters[chapter.parent ?? -1],
        })),
    }),
  }),
});

const PreviewInput = builder.inputType('PreviewSplitInput', {
  description: 'A `file` or a `referenceId`, and how to split it.',
  fields: (t) => ({
    file: t.field({ type: 'File', description: 'A PDF, DOCX, EPUB, HTML or Markdown book.' }),
    password: t.string({ description: 'Opens a locked PDF. It is not kept.' }),
    referenceId: t.id({ description: 'A stored reference, in place of `file`.' }),
    ...choiceFields(t),
  }),
});

builder.mutationField('previewSplit', (t) =>
  t.field({
    type: PreviewType,
    description: 'Splits a file as a run would, and stores nothing. Role: READER.',
    args: { input: t.arg({ type: PreviewInput, required: true, description: 'What to split.' }) },
    async resolve(_root, { input: { file, password, referenceId, ...splitter } }, { services, viewer, hangUp }) {
      return withSource({ services, viewer, hangUp }, { file, password, referenceId }, (source) =>
        previewSplit(services, viewer.projectId, source, choiceOf(splitter), hangUp),
      );
    },
  }),
);

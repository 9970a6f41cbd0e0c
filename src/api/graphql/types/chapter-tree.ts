import { chapterTree, type TreeNode } from '../../../workflows/runs/chapter-tree.ts';
import { builder } from '../builder.ts';
import { loadRunChapters } from '../loaders.ts';
import { ChapterTypeEnum } from './enums.ts';
import { ChapterType, ReferenceType, RunType } from './refs.ts';

const TreeNodeType = builder.objectRef<TreeNode>('ChapterTreeNode');

TreeNodeType.implement({
  description: 'A unit, a chapter or a subheading, with what lies under it.',
  fields: (t) => ({
    title: t.exposeString('title', { description: 'Without its "Chapter 3" prefix.' }),
    number: t.string({
      nullable: true,
      description: 'Its number in the book.',
      resolve: ({ segment }) => segment?.number,
    }),
    type: t.field({
      type: ChapterTypeEnum,
      nullable: true,
      description: 'Null for a subheading.',
      resolve: ({ segment }) => segment?.type,
    }),
    pageStart: t.exposeInt('pageStart', {
      nullable: true,
      description: 'Physical and one-based; null in a format without pages.',
    }),
    pageEnd: t.exposeInt('pageEnd', {
      nullable: true,
      description: 'Inclusive. A unit ends with its last lesson, and a subheading on the page of the next.',
    }),
    chapter: t.expose('segment', {
      type: ChapterType,
      nullable: true,
      description: 'Null for a subheading, which is not cut out.',
    }),
    children: t.expose('children', {
      type: [TreeNodeType],
      description: "A unit's lessons, or the subheadings of a chapter or subheading.",
    }),
  }),
});

builder.objectField(ReferenceType, 'chapterTree', (t) =>
  t.field({
    type: [TreeNodeType],
    description: "Its current run's units, chapters and subheadings.",
    resolve: async ({ currentRunId }, _args, context) =>
      chapterTree(currentRunId ? await loadRunChapters(context, currentRunId) : []),
  }),
);

builder.objectField(RunType, 'chapterTree', (t) =>
  t.field({
    type: [TreeNodeType],
    description: 'Its units, chapters and subheadings.',
    resolve: async ({ id }, _args, context) => chapterTree(await loadRunChapters(context, id)),
  }),
);

import type { BlockSpan, PageSpan } from '../../../document/span.ts';
import type { Chapter, Subheading } from '../../../splitting/book/book-split.ts';
import type { Segment } from '../../../store/segments.ts';
import { builder } from '../builder.ts';
import { ChapterTypeEnum, SplitMethodEnum } from './enums.ts';

export type CutShape = Omit<Chapter, 'parent' | 'span'> & Pick<Segment, 'spans'>;

const pagesOf = ({ spans: [span] }: Pick<Segment, 'spans'>): PageSpan | null => (span.kind === 'pages' ? span : null);
const blocksOf = ({ spans: [span] }: CutShape): BlockSpan | null => (span.kind === 'blocks' ? span : null);

const SubheadingType = builder.objectRef<Subheading>('Subheading').implement({
  description: 'A heading inside a chapter.',
  fields: (t) => ({
    title: t.exposeString('title', { description: 'Its text.' }),
    depth: t.exposeInt('depth', { description: '1 directly under the chapter.' }),
    page: t.exposeInt('page', {
      nullable: true,
      description: 'Physical and one-based; null in a format without pages.',
    }),
    block: t.exposeInt('block', { nullable: true, description: 'Zero-based, in a format without pages.' }),
  }),
});

export const CutInterface = builder.interfaceRef<CutShape>('ChapterCut').implement({
  description: 'Where a chapter lies and why: what the chapters of a preview and of a run have in common.',
  fields: (t) => ({
    type: t.expose('type', { type: ChapterTypeEnum, description: 'What part of the book it is.' }),
    title: t.exposeString('title', { description: 'Without its "Chapter 3" prefix.' }),
    number: t.exposeString('number', { nullable: true, description: 'In decimal digits, however the book spells it.' }),
    pageStart: t.int({
      nullable: true,
      description: 'Physical and one-based; null in a format without pages.',
      resolve: (cut) => pagesOf(cut)?.pageStart,
    }),
    pageEnd: t.int({
      nullable: true,
      description: 'Inclusive. Two chapters share a page that one starts in the middle of.',
      resolve: (cut) => pagesOf(cut)?.pageEnd,
    }),
    yStart: t.float({
      nullable: true,
      description: 'Points from the top of its first page; null where it starts with the page.',
      resolve: (cut) => pagesOf(cut)?.yStart,
    }),
    yEnd: t.float({
      nullable: true,
      description: 'Points from the top of its last page; null where it ends with the page.',
      resolve: (cut) => pagesOf(cut)?.yEnd,
    }),
    blockStart: t.int({
      nullable: true,
      description: 'Its first top-level block, zero-based, in a format without pages.',
      resolve: (cut) => blocksOf(cut)?.blockStart,
    }),
    blockEnd: t.int({
      nullable: true,
      description: 'Its last block, inclusive.',
      resolve: (cut) => blocksOf(cut)?.blockEnd,
    }),
    statedPage: t.exposeString('statedPage', {
      nullable: true,
      description: 'The page that the contents give, as printed.',
    }),
    printedPageStart: t.exposeString('printedPageStart', {
      nullable: true,
      description: 'Its first page as the book numbers it.',
    }),
    printedPageEnd: t.exposeString('printedPageEnd', {
      nullable: true,
      description: 'Its last page as the book numbers it.',
    }),
    pageVerified: t.exposeBoolean('pageVerified', {
      description: 'Whether the splitter found its heading where it starts.',
    }),
    method: t.expose('method', { type: SplitMethodEnum, description: 'The strongest evidence that placed it.' }),
    confidence: t.exposeFloat('confidence', { description: 'From 0 to 1.' }),
    needsReview: t.exposeBoolean('needsReview', {
      description: 'A person should look: it is flagged, or its run holds it.',
    }),
    reasons: t.exposeStringList('reasons', { description: 'The evidence, in words.' }),
    subheadings: t.expose('subheadings', { type: [SubheadingType], description: 'The headings inside it, in order.' }),
  }),
});

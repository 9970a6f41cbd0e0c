import { showsFormula } from '../../../document/figure.ts';
import type { StoredChunk } from '../../../store/chunks.ts';
import { found } from '../../../store/ids.ts';
import type { StoredAsset } from '../../../store/model.ts';
import { filePaths } from '../../http/file-routes.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { signedUrl } from '../context.ts';
import { loadChapter, loadContent, loadReference } from '../loaders.ts';
import { loadChunkPage, loadChunks, loadMarkdown } from '../text-loaders.ts';
import { ChapterType, ChunkType, ReferenceType } from './refs.ts';

const AssetType = builder.objectRef<StoredAsset & { path: string }>('Asset').implement({
  description: 'A figure of a chapter.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "What the chapter's Markdown and chunks call it." }),
    contentType: t.exposeString('contentType', { description: 'Its media type.' }),
    byteSize: t.exposeInt('size', { description: 'Its size.' }),
    page: t.exposeInt('page', { nullable: true, description: 'The physical page of the book that shows it.' }),
    caption: t.exposeString('caption', { nullable: true, description: 'Its caption in the book.' }),
    url: t.string({
      description: 'It needs no key and lasts at least an hour.',
      resolve: ({ path }, _args, context) => signedUrl(context, path),
    }),
  }),
});

export const PassageInterface = builder.interfaceRef<StoredChunk>('Passage').implement({
  description: 'A stretch of one chapter, sized for retrieval.',
  fields: (t) => ({
    chunkId: t.exposeString('id', {
      description:
        "It stays the same, through retries, renames and new runs, for as long as the text and its chapter's start do.",
    }),
    contentHash: t.exposeString('contentHash', { description: 'The SHA-256 of `text`, in hexadecimal.' }),
    text: t.exposeString('text', { description: 'Markdown.' }),
    chapterPath: t.exposeStringList('path', { description: 'The titles of its units and its chapter.' }),
    headings: t.exposeStringList('headings', {
      description: 'The headings that it stands under in its chapter, outermost first.',
    }),
    pageStart: t.exposeInt('pageStart', {
      nullable: true,
      description: 'Physical and one-based; null in a format without pages.',
    }),
    pageEnd: t.exposeInt('pageEnd', { nullable: true, description: 'Inclusive.' }),
    printedPageStart: t.exposeString('printedPageStart', {
      nullable: true,
      description: 'Its first page as the book numbers it.',
    }),
    printedPageEnd: t.exposeString('printedPageEnd', {
      nullable: true,
      description: 'Its last page as the book numbers it.',
    }),
    chapter: t.field({
      type: ChapterType,
      description: 'The chapter that it comes from.',
      resolve: async ({ segmentId }, _args, context) => found(await loadChapter(context, segmentId), 'chapter'),
    }),
    reference: t.field({
      type: ReferenceType,
      description: 'The file that it comes from.',
      resolve: async ({ referenceId }, _args, context) => found(await loadReference(context, referenceId), 'reference'),
    }),
  }),
});

ChunkType.implement({ description: 'One of the passages that a chapter is cut into.', interfaces: [PassageInterface] });

const ChunkConnection = connectionOf(ChunkType, 'chunks');

builder.objectFields(ChapterType, (t) => ({
  markdown: t.string({
    nullable: true,
    description:
      'Its text, without running heads and page numbers. Null until it is ingested; after an edit, the old text until the new is ready.',
    async resolve({ id }, _args, context) {
      const content = await loadContent(context, id);
      return content && loadMarkdown(context, content);
    },
  }),
  pdfUrl: t.string({
    nullable: true,
    description:
      'Its own PDF; null until it is ingested, and in a format without pages. The URL needs no key and lasts at least an hour.',
    async resolve({ id }, _args, context) {
      const content = await loadContent(context, id);
      return content?.pdfSize ? signedUrl(context, filePaths.pdf(content.id)) : null;
    },
  }),
  assets: t.field({
    type: [AssetType],
    description: 'Its figures, in order.',
    async resolve({ id }, _args, context) {
      const content = await loadContent(context, id);
      return content?.assets.map((asset, index) => ({ ...asset, path: filePaths.asset(content.id, index) })) ?? [];
    },
  }),
  unreadFormulaCount: t.int({
    description: 'How many of its formulas could not be written as LaTeX, and are among its `assets` as pictures.',
    async resolve({ id }, _args, context) {
      const content = await loadContent(context, id);
      return content?.assets.filter(showsFormula).length ?? 0;
    },
  }),
  chunks: t.field({
    type: [ChunkType],
    description: 'All of its chunks, in order. `chunkConnection` gives them by pages.',
    async resolve({ id }, _args, context) {
      const content = await loadContent(context, id);
      return content ? loadChunks(context, content) : [];
    },
  }),
  chunkConnection: t.field({
    type: ChunkConnection,
    description:
      'Its chunks by pages, in order. A cursor is refused with CONFLICT once the chapter has been ingested again.',
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => loadChunkPage(context, await loadContent(context, id), args),
  }),
}));

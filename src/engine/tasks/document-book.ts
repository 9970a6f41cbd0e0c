import type { Block } from '../../document/block.ts';
import { hasCode } from '../../document/fascicle-error.ts';
import type { BlockSpan } from '../../document/span.ts';
import { unpackPictures } from '../../parsers/containers/packed-pictures.ts';
import { unlock } from '../../parsers/containers/unlock.ts';
import type { BookOptions } from '../../splitting/book/book-options.ts';
import { splitAtHeadings } from '../../splitting/headings/split-at-headings.ts';
import { withoutNoise } from '../../splitting/headings/without-noise.ts';
import type { BookAnalysis, ChapterRequest, FileFacts, RenderedChapter, SourceFile } from '../engine.ts';
import { bundle, packJson, partsOf, unpackJson } from '../packing/bundle.ts';
import type { Host } from '../pool/host.ts';
import { chapterText } from './chapter-text.ts';
import { parseFile } from './parse-file.ts';

// Books in a format without pages. Their reading is a bundle of their top-level blocks, each as JSON.

export async function inspectDocument(
  { file }: { file: SourceFile },
  host: Host,
): Promise<Pick<FileFacts, 'title' | 'unlocked'>> {
  const titleOf = async (bytes: Uint8Array): Promise<string | null> =>
    (await parseFile({ ...file, bytes, password: undefined }, host)).title;
  try {
    return { title: await titleOf(file.bytes), unlocked: null };
  } catch (error) {
    if (!file.password || !hasCode(error, 'PASSWORD_REQUIRED')) throw error;
    const unlocked = await unlock(file);
    return { title: await titleOf(unlocked), unlocked };
  }
}

export async function splitDocument(
  { file, options }: { file: SourceFile; options: BookOptions },
  host: Host,
): Promise<Omit<BookAnalysis, 'usage'>> {
  const document = await parseFile(file, host);
  return { split: splitAtHeadings(document, options), reading: bundle(document.blocks.map(packJson)) };
}

interface ChapterInput {
  readonly file: SourceFile;
  readonly reading: Uint8Array;
  readonly request: ChapterRequest;
  readonly span: BlockSpan;
}

export async function renderDocumentChapter(
  { file, reading, request, span }: ChapterInput,
  host: Host,
): Promise<{ text: Uint8Array } & Pick<RenderedChapter, 'assets'>> {
  const { blockStart, blockEnd } = span;
  const all =
    reading.length > 0
      ? partsOf(reading, blockStart, blockEnd + 1).map(unpackJson<Block>)
      : (await parseFile(file, host)).blocks.slice(blockStart, blockEnd + 1);
  const { blocks, figures } = await unpackPictures(file, withoutNoise(all, request.noisePhrases));
  return { text: chapterText(blocks, request), assets: figures };
}

import type { Bookmark } from '../../document/page.ts';
import { findHeadingScale } from '../../pdf/layout/heading-scale.ts';
import type { BookOptions } from '../../splitting/book/book-options.ts';
import type { BookSplit } from '../../splitting/book/book-split.ts';
import { splitBook } from '../../splitting/book/split-book.ts';
import { withDoubtfulText } from '../../splitting/doubtful-text.ts';
import type { FixedOptions } from '../../splitting/fixed/fixed-options.ts';
import { splitFixed } from '../../splitting/fixed/split-fixed.ts';
import { packJson, unpackJson } from '../packing/bundle.ts';
import type { Host } from '../pool/host.ts';
import type { BookNotes } from './book-notes.ts';
import { HostedPages } from './hosted-pages.ts';

export type Splitter =
  { readonly kind: 'book'; readonly options: BookOptions } | { readonly kind: 'fixed'; readonly options: FixedOptions };

export async function splitPdf(splitter: Splitter, host: Host): Promise<{ split: BookSplit; notes: Uint8Array }> {
  const facts = await host.describePdf();
  const source = new HostedPages(host, facts.pageCount);
  const bookmarks = unpackJson<Bookmark[]>(facts.bookmarks);
  const { split, furniture } =
    splitter.kind === 'book'
      ? await splitBook({ source, bookmarks, title: facts.metadata.title }, splitter.options)
      : await splitFixed(source, splitter.options);
  const notes: BookNotes = { furniture, headings: findHeadingScale(source.seen), bookmarks };
  const chapters = split.chapters.map((chapter) => withDoubtfulText(chapter, [chapter.span], split.doubtfulPages));
  return { split: { ...split, chapters }, notes: packJson(notes) };
}

import { type Command, Option } from 'commander';
import { checkBookOptions } from '../../library/check-book-options.ts';
import type { BookOptions } from '../../splitting/book/book-options.ts';

export interface BookFlags {
  readonly language?: string;
  readonly chapters?: string;
  readonly depth?: string;
  readonly unitMarker?: string[];
  readonly chapterMarker?: string[];
  readonly noise?: string[];
}

const FLAG_OF: Readonly<Record<keyof BookOptions, string>> = {
  language: '--language',
  expectedChapterCount: '--chapters',
  depth: '--depth',
  unitMarkers: '--unit-marker',
  chapterMarkers: '--chapter-marker',
  noisePhrases: '--noise',
};

export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function addBookFlags(command: Command): void {
  command
    .option('-l, --language <tag>', "the book's language, such as ar, fr or en (default: detected)")
    .option('-n, --chapters <count>', 'the number of chapters that you expect')
    .addOption(
      new Option('--depth <level>', 'the level to cut at (default: chapter)').choices(['unit', 'chapter', 'section']),
    )
    .option('--unit-marker <word>', 'a word that opens a unit, such as "Theme"; may be repeated', collect)
    .option('--chapter-marker <word>', 'a word that opens a chapter, such as "Workshop"; may be repeated', collect)
    .option('--noise <phrase>', 'a phrase to drop from the text where it stands alone; may be repeated', collect);
}

export function bookOptionsOf(flags: BookFlags): Promise<BookOptions> {
  const given = {
    language: flags.language,
    expectedChapterCount: flags.chapters && Number(flags.chapters),
    depth: flags.depth?.toUpperCase(),
    unitMarkers: flags.unitMarker,
    chapterMarkers: flags.chapterMarker,
    noisePhrases: flags.noise,
  };
  return checkBookOptions(given, FLAG_OF);
}

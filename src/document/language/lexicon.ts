import { groupBy } from '../collections.ts';
import { squash } from '../fold.ts';
import { type MarkerKind, type Matter, phrasesOf } from './language-pack.ts';
import { PACKS } from './packs.ts';

export interface MarkerWord {
  /** Squashed. */
  readonly key: string;
  /** As its pack spells it. */
  readonly word: string;
  readonly kind: MarkerKind;
}

/** The words of every pack at once, since books mix languages, with a user's own markers ahead of them. */
export interface Lexicon {
  /** By first letter, longest first. */
  readonly markers: ReadonlyMap<string, readonly MarkerWord[]>;
  /** The part of a book that a title names, if it names one. */
  matterOf(title: string): Matter | null;
}

/** The lexicon with more marker words. They win over those that it has. */
function withMarkers(markers: Lexicon['markers'], words: readonly MarkerWord[]): Lexicon {
  const all = [...words, ...[...markers.values()].flat()].filter(({ key }) => key !== '');
  return {
    markers: groupBy(
      all.sort((a, b) => b.key.length - a.key.length),
      ({ key }) => key.charAt(0),
    ),
    matterOf,
  };
}

export const withLearntMarkers = ({ markers }: Lexicon, words: readonly string[]): Lexicon =>
  withMarkers(
    markers,
    words.map((word) => markerWord(word, 'learnt')),
  );

export interface OwnMarkers {
  readonly unitMarkers?: readonly string[] | undefined;
  readonly chapterMarkers?: readonly string[] | undefined;
}

const markerWord = (word: string, kind: MarkerKind): MarkerWord => ({ key: squash(word), word, kind });

const PACK_MARKERS = PACKS.flatMap((pack) =>
  Object.entries(pack.markers).flatMap(([kind, words]) =>
    phrasesOf(words).map((word) => markerWord(word, kind as MarkerKind)),
  ),
);

const MATTER = new Map<string, Matter>([
  ...PACKS.flatMap((pack) =>
    Object.entries(pack.matter).flatMap(([matter, titles]) =>
      phrasesOf(titles).map((title) => [squash(title), matter as Matter] as const),
    ),
  ),
  ...PACK_MARKERS.filter(({ kind }) => kind === 'appendix').map(({ key }) => [key, 'appendix'] as const),
]);

/** "Glossary of terms" and "Preface to the second edition" are named by their first word; "Table joins" is not. */
const MAX_WORDS_AFTER_NAME = 4;

function matterOf(title: string): Matter | null {
  const whole = MATTER.get(squash(title));
  if (whole) return whole;
  const [first = '', ...rest] = title.split(/\s+/);
  const opening = MATTER.get(squash(first));
  return rest.length <= MAX_WORDS_AFTER_NAME && (opening === 'front' || opening === 'back') ? opening : null;
}

export function createLexicon({ unitMarkers = [], chapterMarkers = [] }: OwnMarkers = {}): Lexicon {
  return withMarkers(new Map(), [
    ...unitMarkers.map((word) => markerWord(word, 'unit')),
    ...chapterMarkers.map((word) => markerWord(word, 'chapter')),
    ...PACK_MARKERS,
  ]);
}

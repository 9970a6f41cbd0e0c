import type { Block } from '../../document/block.ts';
import { westernDigits } from '../../document/fold.ts';
import type { Matter } from '../../document/language/language-pack.ts';
import type { Lexicon } from '../../document/language/lexicon.ts';
import { type Marker, parseMarker, trimTitle } from '../../document/language/marker.ts';
import { textOf } from '../../document/plain-text.ts';

export interface Heading {
  /** The index of its block. */
  readonly block: number;
  readonly level: number;
  readonly text: string;
  /** The text without its marker or number. */
  readonly title: string;
  readonly number: string | null;
  readonly marker: Marker | null;
  readonly matter: Matter | null;
  /** False for a plain paragraph that reads as a heading. */
  readonly isStyled: boolean;
}

const MAX_UNSTYLED_LENGTH = 100;
const LEADING_NUMBER = /^(\d{1,3}(?:\.\d{1,3})*)[.)]?\s+(?=\S)/;

/** The headings of a document or, in one written without heading styles, its lines like "Chapter 3: Rivers". */
export function findHeadings(blocks: readonly Block[], lexicon: Lexicon): Heading[] {
  const styled = blocks
    .flatMap((block, i) => (block.type === 'heading' ? headingOf(textOf(block.inlines), i, block.level, lexicon) : []))
    .filter(({ text }) => text !== '');
  return joinTitles(styled.length > 1 ? styled : unstyledHeadings(blocks, lexicon, styled));
}

function headingOf(raw: string, block: number, level: number, lexicon: Lexicon): Heading {
  const text = raw.replace(/\s+/g, ' ').trim();
  const found = parseMarker(text, lexicon);
  const marker = found && (found.number !== null || found.kind === 'surah' || found.kind === 'appendix') ? found : null;
  const [prefix = '', digits = null] = LEADING_NUMBER.exec(westernDigits(text)) ?? [];
  const number = marker ? (marker.number?.toString() ?? null) : digits;
  const unnumbered = number === null ? lexicon.matterOf(text) : null;
  return {
    block,
    level,
    text,
    title: marker ? marker.title : trimTitle(text.slice(prefix.length)),
    number,
    marker,
    matter: marker?.kind === 'appendix' ? 'appendix' : unnumbered,
    isStyled: true,
  };
}

function unstyledHeadings(blocks: readonly Block[], lexicon: Lexicon, styled: Heading[]): Heading[] {
  const marked = blocks.map((block, index) => {
    if (block.type !== 'paragraph' || block.inlines.some(({ type }) => type === 'link')) return null;
    const text = textOf(block.inlines);
    // "Chapter 3 shows why." is a sentence.
    if (text.length > MAX_UNSTYLED_LENGTH || /\p{L}{2}\.\s*$/u.test(text)) return null;
    const heading = headingOf(text, index, 1, lexicon);
    return heading.marker && { ...heading, isStyled: false };
  });
  const isContentsEntry = (heading: Heading): boolean =>
    [marked[heading.block - 1], marked[heading.block + 1]].some(
      (neighbour) => neighbour?.marker?.kind === heading.marker?.kind,
    );
  const headings = marked.filter((heading) => heading !== null).filter((heading) => !isContentsEntry(heading));
  return headings.length > 1 ? headings : styled;
}

/** E-books often set "Chapter 3" and its title as two headings. */
function joinTitles(headings: readonly Heading[]): Heading[] {
  const isTitleOf = (above: Heading | undefined, below: Heading | undefined): boolean =>
    above?.title === '' && below?.block === above.block + 1 && below.number === null && !below.marker;
  return headings.flatMap((heading, i) => {
    const next = headings[i + 1];
    if (isTitleOf(headings[i - 1], heading)) return [];
    return next && isTitleOf(heading, next)
      ? { ...heading, title: next.text, text: `${heading.text} ${next.text}` }
      : heading;
  });
}

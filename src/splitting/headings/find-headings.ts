import type { Block } from '../../document/block.ts';
import { westernDigits } from '../../document/fold.ts';
import type { Matter } from '../../document/language/language-pack.ts';
import type { Lexicon } from '../../document/language/lexicon.ts';
import { type Marker, parseMarker } from '../../document/language/marker.ts';
import { textOf } from '../../document/plain-text.ts';
import { parseLabel } from '../book/label.ts';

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
  const { number, title } = marker ? numberedBy(marker) : numberedAtStart(text, lexicon);
  const unnumbered = number === null ? lexicon.matterOf(text) : null;
  return {
    block,
    level,
    text,
    title,
    number,
    marker,
    matter: marker?.kind === 'appendix' ? 'appendix' : unnumbered,
    isStyled: true,
  };
}

type Numbered = Pick<Heading, 'number' | 'title'>;

const numberedBy = ({ number, subnumber, title }: Marker): Numbered => ({
  number: [number, subnumber].filter((part) => part !== null).join('.') || null,
  title,
});

/** "3 Rivers", "III. Rivers" or "3.1 Deltas", but not "A Long Walk" or "3D printing". */
function numberedAtStart(text: string, lexicon: Lexicon): Numbered {
  const [first = ''] = westernDigits(text).split(' ');
  const { label, title } = parseLabel(text, lexicon);
  if (!label || !/^(?:[\d.]+|[IVXL]+(?=\W))\W?$/.test(first)) return { number: null, title: text };
  return { number: label.kind === 'dotted' ? first.replace(/\W$/, '') : String(label.number), title };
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

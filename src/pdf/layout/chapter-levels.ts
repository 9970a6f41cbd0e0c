import type { Block, BlockOf, HeadingLevel } from '../../document/block.ts';
import { bestOf, groupBy, runsOf } from '../../document/collections.ts';
import { squash, westernDigits } from '../../document/fold.ts';
import { textOf } from '../../document/plain-text.ts';

type Heading = BlockOf<'heading'>;

const SECTION_NUMBER = /^\d{1,2}(?![\d.,]?\d)/;

/** A unit's banner and a label may come before a chapter's title. */
const MAX_BEFORE_TITLE = 2;
/** Above every level that a size gives. */
const TITLE = 0;

/**
 * A chapter's headings by their depth in it, so that it opens at level 1 and skips none. Its title holds all that
 * follows, though a school book sets its sections as large.
 */
export function withChapterLevels(blocks: readonly Block[], title: string): Block[] {
  const headings = blocks.filter((block) => block.type === 'heading');
  const evened = levelsOfSections(headings.slice(1));
  const letters = squash(title);
  const titled = headings
    .slice(0, MAX_BEFORE_TITLE + 1)
    .find(({ inlines }) => letters && squash(textOf(inlines)).includes(letters));
  if (titled) evened.set(titled, TITLE);
  let open: number[] = [];
  return blocks.map((block) => {
    if (block.type !== 'heading') return block;
    const level = evened.get(block) ?? block.level;
    open = [...open.filter((outer) => outer < level), level];
    return { ...block, level: open.length as HeadingLevel };
  });
}

/** Sections that count 1, 2, 3 are of one level, though a school book may set each a point larger or smaller. */
function levelsOfSections(headings: readonly Heading[]): Map<Heading, number> {
  const numbered = headings.flatMap((heading) => {
    const digits = SECTION_NUMBER.exec(westernDigits(textOf(heading.inlines)));
    return digits ? { heading, level: heading.level, number: Number(digits[0]) } : [];
  });
  const levels = new Map<Heading, number>();
  for (const series of runsOf(numbered, (a, b) => b.number !== a.number + 1 || Math.abs(a.level - b.level) > 1)) {
    const usual = bestOf([...groupBy(series, ({ level }) => level)], ([, members]) => members.length);
    for (const { heading, level } of series) levels.set(heading, usual?.[0] ?? level);
  }
  return levels;
}

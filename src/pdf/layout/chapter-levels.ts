import type { Block, BlockOf, HeadingLevel } from '../../document/block.ts';
import { bestOf, groupBy, runsOf } from '../../document/collections.ts';
import { westernDigits } from '../../document/fold.ts';
import { textOf } from '../../document/plain-text.ts';

type Heading = BlockOf<'heading'>;

const SECTION_NUMBER = /^\d{1,2}(?![\d.,]?\d)/;

/** A chapter's headings by their depth in it, so that it opens at level 1 and skips none. */
export function withChapterLevels(blocks: readonly Block[]): Block[] {
  const evened = levelsOfSections(blocks.filter((block) => block.type === 'heading').slice(1));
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

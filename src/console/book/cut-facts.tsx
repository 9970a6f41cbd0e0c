import type { ReactElement } from 'react';
import type { SplitMethod } from '../generated/operations.ts';
import { Facts } from '../ui/facts.tsx';
import { percent, range } from '../ui/words.ts';
import { type Cut, extentOf, isPaged } from './cut.ts';

const METHODS: Readonly<Record<SplitMethod, string>> = {
  OUTLINE: 'The bookmarks',
  TOC: 'The printed contents',
  HEADER_SCAN: 'Its heading',
  HEURISTIC: 'Equal ranges of pages',
  FULL_DOC: 'Nothing: it is the whole file',
  MANUAL: 'A person',
};

export function CutFacts({ cut }: { cut: Cut }): ReactElement {
  return (
    <Facts
      items={{
        Unit: cut.type !== 'UNIT' && cut.unitTitle && <bdi>{cut.unitTitle}</bdi>,
        [isPaged(cut) ? 'Pages' : 'Blocks']: `${extentOf(cut)}${cut.yStart === null ? '' : ', from mid-page'}`,
        'Printed as': cut.printedPageStart && range(cut.printedPageStart, cut.printedPageEnd),
        'Placed by': METHODS[cut.method === 'OUTLINE' && !isPaged(cut) ? 'HEADER_SCAN' : cut.method],
        Confidence: percent(cut.confidence),
        Review: cut.reviewState === 'APPROVED' && 'Approved',
        'Unread pages': cut.unreadPages?.join(', '),
      }}
    />
  );
}

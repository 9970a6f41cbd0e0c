import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/button.tsx';
import { type Command, stepTo } from '../ui/commands.tsx';
import type { Direction } from '../ui/languages.ts';

type Turns = readonly [left: Command, right: Command];

/** The arrow keys turn pages the way that the document runs. */
export function pageTurns(page: number, pageCount: number, direction: Direction, go: (page: number) => void): Turns {
  const back = (key: string): Command => stepTo(key, 'Previous page', page > 1 ? page - 1 : undefined, go);
  const on = (key: string): Command => stepTo(key, 'Next page', page < pageCount ? page + 1 : undefined, go);
  return direction === 'rtl' ? [on('ArrowLeft'), back('ArrowRight')] : [back('ArrowLeft'), on('ArrowRight')];
}

export function TurnButtons({ turns: [left, right] }: { turns: Turns }): ReactElement {
  return (
    <>
      <IconButton icon={ChevronLeft} label={left.label} aria-disabled={!left.enabled} onClick={left.run} />
      <IconButton icon={ChevronRight} label={right.label} aria-disabled={!right.enabled} onClick={right.run} />
    </>
  );
}

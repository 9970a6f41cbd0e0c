import { type Box, overlapX, overlapY, union, widthOf } from '../../../document/box.ts';
import { bestOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import type { Line } from '../../../document/page.ts';
import { isMarked, type Label, parseLabel } from '../label.ts';
import type { BodyStyle, DisplayBlock } from './display-blocks.ts';

/** A label with the blocks that it is made of. */
export interface Lead {
  readonly label: Label | null;
  readonly text: string;
  readonly box: Box;
  readonly blocks: readonly DisplayBlock[];
}

/** In ems of the label: how far its number may stand from its word, and a title from a bare number beside it. */
const NUMBER_REACH = 3;
const BARE_REACH = 4;
/** In ems of the label: how far off its row a title may be and still be beside it, in its own column or in another. */
const ROW_SLACK = { sameColumn: 0.3, otherColumn: 1 };
/** In ems of body text: how far below its label a title may stand. */
const TITLE_REACH = 9;
/** In multiples of the body text's size. A smaller number with nothing beside it is an item's, not a chapter's. */
const MIN_LONE_NUMBER_SIZE = 1.4;
/** In multiples of the label's size. */
const MIN_ANNOUNCED_SIZE = 0.9;
/** A longer line between a label and a phrase is text, which parts them. */
const MAX_LETTERS_BETWEEN = 20;
/** What a phrase gains as a title, where each body size counts for 1. */
const TITLE_WORTH = { beside: 0.3, numbered: -0.6, atFullReach: -0.5 };

const gapBetween = (a: Box, b: Box): number => Math.hypot(Math.max(0, -overlapX(a, b)), Math.max(0, -overlapY(a, b)));

/** "CHAPTER" often has its number set apart, larger, beside or below it. */
export function leadOf(block: DisplayBlock, blocks: readonly DisplayBlock[], lexicon: Lexicon): Lead {
  const alone = { label: block.label, text: block.text, box: block.box, blocks: [block] };
  if (block.label?.number !== null || block.title !== '') return alone;
  const joined = blocks.flatMap((other) => {
    if (gapBetween(block.box, other.box) > NUMBER_REACH * Math.max(block.first.size, other.first.size)) return [];
    const text = `${block.text} ${other.text}`;
    const { label, title } = parseLabel(text, lexicon);
    const isNumber = other !== block && title === '' && label?.number != null;
    return isNumber ? [{ label, text, box: union(block.box, other.box), blocks: [block, other] }] : [];
  });
  return bestOf(joined, ({ box }) => -widthOf(box) - box.bottom + box.top) ?? alone;
}

const mayBeTitle = ({ standsOut, title, label }: DisplayBlock): boolean =>
  standsOut && /\p{L}/u.test(title) && label?.kind !== 'dotted' && (!isMarked(label) || label?.number === null);

/** As "Topic: Nouns" is. */
const isAnnounced = ({ label, title }: DisplayBlock): boolean =>
  label?.number === null && label.kind !== 'appendix' && title !== '';

/** The title of a label that has none on its line: the largest phrase beside it, or below with no text between. */
export function titleFor(
  lead: Lead,
  blocks: readonly DisplayBlock[],
  plain: readonly Line[],
  body: BodyStyle,
): DisplayBlock | undefined {
  const size = lead.blocks[0]?.first.size ?? body.size;
  const reach = TITLE_REACH * body.size;
  const isLower = ({ box }: DisplayBlock): boolean => box.top > lead.box.top;
  const announces = (block: DisplayBlock): boolean =>
    isAnnounced(block) &&
    isLower(block) &&
    block.box.top - lead.box.top < 2 * reach &&
    block.first.size >= MIN_ANNOUNCED_SIZE * size;
  const announced = isMarked(lead.label) && blocks.find(announces);
  if (announced) return announced;

  const dropTo = ({ box }: DisplayBlock): number => Math.max(0, box.top - lead.box.bottom);
  const isBeside = ({ box }: DisplayBlock): boolean =>
    overlapY(box, lead.box) > -size * (overlapX(box, lead.box) > 0 ? ROW_SLACK.sameColumn : ROW_SLACK.otherColumn);
  const hasTextBefore = ({ box: { top } }: DisplayBlock): boolean =>
    plain.some(({ box, text }) => box.top > lead.box.bottom && box.bottom < top && text.length > MAX_LETTERS_BETWEEN);
  const mayStandAbove = isMarked(lead.label) || size >= MIN_LONE_NUMBER_SIZE * body.size;
  const isNear = (block: DisplayBlock): boolean =>
    mayStandAbove
      ? isBeside(block) || (isLower(block) && dropTo(block) < reach && !hasTextBefore(block))
      : isBeside(block) && gapBetween(block.box, lead.box) < BARE_REACH * size;
  const worthOf = (block: DisplayBlock): number =>
    block.first.size / body.size +
    (isBeside(block) ? TITLE_WORTH.beside : 0) +
    (block.label?.kind === 'bare' ? TITLE_WORTH.numbered : 0) +
    (TITLE_WORTH.atFullReach * dropTo(block)) / reach;
  return bestOf(
    blocks.filter((block) => !lead.blocks.includes(block) && mayBeTitle(block) && isNear(block)),
    worthOf,
  );
}

import type { Block, HeadingLevel, Place } from '../../document/block.ts';
import { type Box, overlapX, overlapY, widthOf } from '../../document/box.ts';
import { flatMap } from '../../document/collections.ts';
import type { Line, Page } from '../../document/page.ts';
import { withDrawnBullets } from './bullets.ts';
import { boxAround } from './geometry.ts';
import { type HeadingScale, levelOf } from './heading-scale.ts';
import { bodySizeOf, isHeading } from './headings.ts';
import { type Passage, passagesOf } from './passages.ts';
import { readColumns } from './read-order.ts';
import type { Row } from './row.ts';
import { isRow, type Table } from './table.ts';

/** A passage whose kind is known, and which may still take in its sequel from the next column or page. */
export interface TextDraft extends Passage {
  readonly kind: 'text';
  place: Place;
  /** The column that it ends in. */
  lastColumn: Box;
  heading: HeadingLevel | null;
  /** A footnote or caption: the text runs on past it. */
  aside: boolean;
}

/** A table, and its part on each page that it runs over. */
export interface TableDraft {
  readonly kind: 'table';
  place: Place;
  readonly parts: (Table & { readonly page: number })[];
}

export type Draft = TextDraft | TableDraft | { readonly kind: 'block'; readonly place: Place; readonly block: Block };

/** In multiples of the body text's size. */
export const SMALL_PRINT = 0.93;
/** In points. */
const MIN_SEPARATOR = 30;
/** A share of the page's. Anything narrower may be a border. */
const MIN_PICTURE_WIDTH = 0.2;
const FOOTNOTE_START = /^(?:[([]? ?[\d٠-٩]{1,3}(?![\d,])|[*†‡¹²³⁴-⁹])/;

export function textDraft(passage: Passage, page: number, heading: HeadingLevel | null, aside: boolean): TextDraft {
  const { rows, forced, marker, code, column } = passage;
  const place = { page, box: boxAround(rows) };
  return { kind: 'text', rows, forced, marker, code, column, lastColumn: column, place, heading, aside };
}

/** The given lines of a page as passages and tables, in reading order. */
export function draftsOf(page: Page, lines: readonly Line[], scale: HeadingScale): Draft[] {
  const bodySize = bodySizeOf(page, lines, scale);
  const columns = readColumns(page, withDrawnBullets(lines, page.dots));
  return flatMap(columns, (items) => {
    if (items.length === 0) return [];
    const column = boxAround(items);
    const drafts: Draft[] = [];
    let rows: Row[] = [];
    const closeRows = (): void => {
      for (const passage of passagesOf(rows, column, scale.typewritten ? 'typewritten' : 'page')) {
        const first = passage.rows[0] as Row;
        const aside = first.lines[0]?.role === 'turned';
        const last = drafts.at(-1);
        const above = last?.kind === 'text' ? last.rows.at(-1) : undefined;
        const heading = !aside && isHeading(passage, above, bodySize, scale) ? levelOf(first.size, scale) : null;

        drafts.push(textDraft(passage, page.number, heading, aside));
      }
      rows = [];
    };
    for (const item of items) {
      if (isRow(item)) rows.push(item);
      else {
        closeRows();
        drafts.push({
          kind: 'table',
          place: { page: page.number, box: item.box },
          parts: [{ ...item, page: page.number }],
        });
      }
    }
    closeRows();
    markFootnotes(drafts, page, scale);
    return drafts;
  });
}

/** Numbered small print beside a picture is an exercise on it. */
function isBesidePicture(drafts: readonly Draft[], { images, width }: Page): boolean {
  const box = boxAround(drafts.map(({ place }) => place));
  return images.some(
    (image) => widthOf(image) > MIN_PICTURE_WIDTH * width && overlapY(image, box) > 0 && overlapX(image, box) < 0,
  );
}

/** Small print at the foot of a column, from a note's mark or a short rule on. */
function markFootnotes(drafts: readonly Draft[], page: Page, scale: HeadingScale): void {
  const isSmall = (draft: Draft): boolean =>
    draft.kind === 'text' &&
    !draft.code &&
    draft.place.box.top > page.height / 2 &&
    (draft.rows[0] as Row).size < SMALL_PRINT * scale.bodySize;
  const small = drafts.slice(drafts.findLastIndex((draft) => !isSmall(draft)) + 1) as TextDraft[];
  const first = small.findIndex(({ rows: [row], place: { box } }, index) => {
    const isSeparator = (rule: Box): boolean =>
      rule.top < box.top + 2 &&
      rule.top > box.top - 2 * scale.bodySize &&
      overlapX(rule, box) > 0 &&
      widthOf(rule) > MIN_SEPARATOR;
    const isNumbered = FOOTNOTE_START.test(row?.text ?? '') && !isBesidePicture(small, page);
    return isNumbered || (index === 0 && page.rules.some(isSeparator));
  });
  if (first >= 0) for (const draft of small.slice(first)) draft.aside = true;
}

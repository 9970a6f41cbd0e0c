import { type Box, centreX, union, widthOf } from '../../document/box.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import { type Marker, parseMarker } from '../../document/language/marker.ts';
import { movedBy, pitchOf } from './code.ts';
import type { Draft, TextDraft } from './drafts.ts';
import { isDisplayed } from './formulas.ts';
import { endOf, startOf } from './geometry.ts';
import { endsSentence, INDENT, isFull, LOWER_CASE_START, sameSize } from './passages.ts';
import type { Row } from './row.ts';

/** A chunk cites the pages of its whole paragraph, so none may run over more breaks than this. */
const MAX_PAGE_BREAKS = 2;
/** In ems. A narrower row is a label, however well it fills its column. */
const MIN_WIDTH = 10;
/** In ems: the widest gap to a sequel in the same column. */
const MAX_GAP = 1.5;
/** In ems, between the lines of a title. */
const MAX_TITLE_GAP = 0.5;
/** In characters: how far off the grid the second part of a listing may stand. */
const MAX_OFF_GRID = 0.2;
const LEXICON = createLexicon();

/**
 * Joins each paragraph to its sequel in the next column or on the next page. What stood between the two, such as a
 * footnote, a figure or a running head, then follows the whole paragraph.
 */
export function joinSequels(drafts: readonly Draft[]): Draft[] {
  let open: TextDraft | undefined;
  let pastTable = false;
  return drafts.filter((draft) => {
    if (draft.kind === 'table') pastTable = true;
    if (draft.kind !== 'text' || draft.aside) return true;
    if (open && (isSequel(draft, open, pastTable) || (!pastTable && isTitleOf(draft, open)))) {
      if (open.heading && draft.heading && draft.heading < open.heading) open.heading = draft.heading;
      for (const row of open.code ? movedBy(draft.rows, -marginShift(draft, open)) : draft.rows) open.rows.push(row);
      for (const row of draft.forced) open.forced.add(row);
      const { page, box } = open.place;
      open.place =
        draft.place.page === page
          ? { page, box: union(box, draft.place.box) }
          : { page, box, lastPage: draft.place.page };
      open.lastColumn = draft.lastColumn;
      pastTable = false;
      return false;
    }
    [open, pastTable] = [draft, false];
    return true;
  });
}

/** "Lesson 3" and the title under it are one heading, whatever their sizes. */
function isTitleOf(draft: TextDraft, open: TextDraft): boolean {
  if (!open.heading || !draft.heading || draft.place.page !== open.place.page) return false;
  const markerOf = ({ rows }: TextDraft): Marker | null => parseMarker(rows.map((row) => row.text).join(' '), LEXICON);
  if (draft.heading > open.heading || draft.marker) return false;
  if (followsColon(draft, open)) return true;
  const marker = markerOf(open);
  return marker !== null && !marker.title && !markerOf(draft);
}

/** "Mobile phones:" and "Danger!", close under it in the same style, are one title. */
function followsColon(draft: TextDraft, open: TextDraft): boolean {
  const [last, next] = [open.rows.at(-1), draft.rows[0]] as [Row, Row];
  const isAlike = last.size === next.size && last.bold === next.bold && last.colour === next.colour;
  const isClose = Math.abs(next.box.top - last.box.bottom) < MAX_TITLE_GAP * last.size;
  const isCentred = Math.abs(centreX(next.box) - centreX(last.box)) < last.size;
  return (
    last.text.endsWith(':') &&
    !next.text.endsWith(':') &&
    isAlike &&
    isClose &&
    isCentred &&
    next.box.left !== last.box.left
  );
}

function isSequel(draft: TextDraft, open: TextDraft, pastTable: boolean): boolean {
  const [last, next] = [open.rows.at(-1), draft.rows[0]] as [Row, Row];
  if (open.heading || draft.heading || draft.marker || open.code !== draft.code || !sameSize(last, next)) return false;
  if (isDisplayed(next) || (isDisplayed(last) && open.rows.length === 1)) return false;
  const { page, lastPage = page } = open.place;
  if (draft.place.page - page > MAX_PAGE_BREAKS || draft.place.page - lastPage > 1) return false;
  if (open.code) return !pastTable && draft.place.page > lastPage && isInStep(draft, open);
  const { direction, size } = last;
  if (endsSentence(last) || widthOf(last.box) < MIN_WIDTH * size) return false;
  if (!isFull(last, next, endOf(open.lastColumn, direction) - size)) return false;
  if (draft.column === open.lastColumn) {
    const goesOn = LOWER_CASE_START.test(next.text) || runsOnWithoutCase(last, next, draft.column);
    return !pastTable && goesOn && next.box.top - last.box.bottom < MAX_GAP * size;
  }
  if (LOWER_CASE_START.test(next.text)) return true;
  const second = draft.rows[1];
  const indented = second && startOf(next.box, direction) - startOf(second.box, direction) > INDENT * size;
  const isProse = open.rows.length > 1 || draft.rows.length > 1 || endsSentence(next);
  return (
    !pastTable &&
    !indented &&
    isProse &&
    next.direction === direction &&
    next.bold === last.bold &&
    /^\p{L}/u.test(next.text) &&
    /[\p{L}\p{M},،؛]$/u.test(last.text)
  );
}

/** Arabic has no small letter to show that a loosely spaced line goes on. It does if it reaches the very margin. */
function runsOnWithoutCase(last: Row, next: Row, column: Box): boolean {
  const { direction, size, box } = last;
  const isPlainLine = (row: Row): boolean => row.direction === 'rtl' && row.lines.length === 1;
  return (
    [last, next].every(isPlainLine) &&
    last.bold === next.bold &&
    last.colour === next.colour &&
    widthOf(box) > 2 * MIN_WIDTH * size &&
    endOf(column, direction) - endOf(box, direction) < size &&
    startOf(next.box, direction) - startOf(box, direction) < size / 2
  );
}

/** Facing pages have different margins. Only the text around a listing shows where they are. */
function marginShift(draft: TextDraft, open: TextDraft): number {
  const hasText = draft.column.bottom > draft.place.box.bottom + 1 && open.column.top < open.place.box.top - 1;
  return hasText ? draft.column.left - open.column.left : 0;
}

/** Whether two parts of a listing keep to one grid of characters, so that joining them leaves the indents true. */
function isInStep(draft: TextDraft, open: TextDraft): boolean {
  const columns = (draft.place.box.left - marginShift(draft, open) - open.place.box.left) / pitchOf(open.rows);
  return Math.abs(columns - Math.round(columns)) < MAX_OFF_GRID;
}

import { areaOf, type Box, heightOf, overlapX, overlapY, sharedArea, union, widthOf } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import type { Draft, TextDraft } from './drafts.ts';
import { startOf } from './geometry.ts';
import { coveredShare, isCaption, LABEL, MAX_COVERED } from './place-figures.ts';

/** Shapes with more of their area under text are its frame. */
const MAX_LABELLED = 0.3;
const MAX_LABEL_LETTERS = 20;
const MIN_LABELS = 3;
/** In points. */
const MIN_SIDE = 60;
const SAME_START = 36;
/** Shares of the page's width. */
const EDGE = 0.03;
const BANNER = 0.7;

/** The drawings, with their labels: those with a numbered caption below, and diagrams. */
export function drawingsOf(
  page: Page,
  lines: readonly Line[],
  drafts: readonly Draft[],
  pictures: readonly Box[],
  bodySize: number,
): Box[] {
  if (!page.artwork) return [];
  const captions = drafts.filter(
    (draft): draft is TextDraft => draft.kind === 'text' && !draft.heading && LABEL.test(draft.rows[0]?.text ?? ''),
  );
  const taken = [...pictures, ...drafts.filter(({ kind }) => kind === 'table').map(({ place }) => place.box)];
  return page.artwork.flatMap((shapes) => {
    if (taken.some((other) => sharedArea(other, shapes) > 0) || coveredShare(shapes, lines) > MAX_LABELLED) return [];
    const isLabel = ({ text, box, size }: Line): boolean =>
      text.length <= MAX_LABEL_LETTERS &&
      Math.min(overlapX(box, shapes), overlapY(box, shapes)) > -size &&
      !LABEL.test(text);
    const labels = lines.filter(isLabel);
    const box = labels.reduce((whole, line) => union(whole, line.box), shapes);
    if (taken.some((other) => sharedArea(other, box) > 0)) return [];
    const hasCaption = captions.some((draft) => draft.place.box.top > box.top && isCaption(draft, box, bodySize));
    if (hasCaption) return box;
    const holdsCode = drafts.some(
      (draft) => draft.kind === 'text' && draft.code && sharedArea(draft.place.box, shapes) > 0,
    );
    return !holdsCode && !isDecoration(shapes, page) && isDiagram(shapes, labels, lines) ? box : [];
  });
}

/** Shapes with labels scattered over them and no sentence: no box around a text, and no formula with its bars. */
function isDiagram(shapes: Box, labels: readonly Line[], lines: readonly Line[]): boolean {
  if (labels.length < MIN_LABELS || Math.min(widthOf(shapes), heightOf(shapes)) < MIN_SIDE) return false;
  const isSentence = ({ text, box }: Line): boolean =>
    text.length > 2 * MAX_LABEL_LETTERS && sharedArea(box, shapes) > areaOf(box) / 4;
  const starts = new Set(labels.map(({ box, direction }) => Math.round(startOf(box, direction) / SAME_START)));
  return starts.size > 1 && !lines.some(isSentence) && coveredShare(shapes, lines) <= MAX_COVERED;
}

/** A school book's decoration runs off the page, or across it behind a title. */
function isDecoration(shapes: Box, { width, height }: Page): boolean {
  const margin = Math.min(shapes.left, shapes.top, width - shapes.right, height - shapes.bottom);
  return margin < EDGE * width || widthOf(shapes) > Math.max(BANNER * width, 2 * heightOf(shapes));
}

/** A title on an ornament has a number, or a colon after it. */
const TITLE = /^\p{Nd}|:$/u;

/** What is written on a drawing labels it, however large or bold. */
export function demoteLabels(drafts: readonly Draft[], drawings: readonly Box[]): void {
  for (const draft of drafts) {
    if (draft.kind !== 'text' || !draft.heading || draft.rows.some(({ text }) => TITLE.test(text))) continue;
    const { box } = draft.place;
    if (drawings.some((drawing) => sharedArea(box, drawing) > areaOf(box) / 2)) draft.heading = null;
  }
}

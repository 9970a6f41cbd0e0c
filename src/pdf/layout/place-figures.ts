import {
  areaOf,
  type Box,
  centreX,
  centreY,
  heightOf,
  overlapX,
  overlapY,
  sharedArea,
  widthOf,
} from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import { placeOfImage } from '../furniture/ornaments.ts';
import { joinStrips } from '../picture-strips.ts';
import { type Draft, SMALL_PRINT, type TextDraft } from './drafts.ts';
import type { Row } from './row.ts';

/** In points. Anything smaller is an icon or a bullet. */
const MIN_SIDE = 36;
const MIN_AREA = 4000;
/** A longer shape is a banner or border. */
const MAX_ASPECT = 8;
/** An image with more of its area under text is a background. */
export const MAX_COVERED = 0.12;
const FULL_PAGE = 0.85;

const MAX_IMAGES = 200;
const MAX_FIGURES = 24;

/** "Figure 3:", "Doc. 2 –", "شكل (4)": a word and a number, in any language. */
export const LABEL = /^\p{L}{2,12}\.? ?\(?[\d٠-٩]+(?:[.-][\d٠-٩]+)*(?:\)| ?[:.–—-]|$)/u;
const MAX_CAPTION_LETTERS = 400;
/** A caption's gap in ems, its offset from the middle in figure widths, and its size in the body text's. */
const CAPTION = { gap: 2.5, offCentre: 0.15, size: 1.1 };
/** A picture with this share of its area on a larger one is a part of that. */
const CONTAINED = 0.9;

/** The images that show something of their own: no icon, ornament or background, and not the scan of a page. */
export function figuresOf(page: Page, lines: readonly Line[], ornaments: ReadonlySet<string>): Box[] {
  if (page.images.length === 0) return [];
  const isFigure = (box: Box): boolean => {
    const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
    if (short < MIN_SIDE || long > MAX_ASPECT * short || areaOf(box) < MIN_AREA) return false;
    if (areaOf(box) > FULL_PAGE * page.width * page.height) return false;
    return coveredShare(box, lines) <= MAX_COVERED;
  };
  const figures = joinStrips(page.images.slice(0, MAX_IMAGES).filter((box) => !ornaments.has(placeOfImage(box))))
    .filter(isFigure)
    .sort((a, b) => areaOf(b) - areaOf(a));
  // A picture often lies on its own shadow or frame.
  const liesOn = (box: Box, other: Box): boolean => sharedArea(box, other) > CONTAINED * areaOf(box);
  return figures
    .filter((box, index) => !figures.slice(0, index).some((larger) => liesOn(box, larger)))
    .slice(0, MAX_FIGURES)
    .sort((a, b) => a.top - b.top);
}

export const coveredShare = (box: Box, lines: readonly Line[]): number =>
  lines.reduce((covered, line) => covered + sharedArea(line.box, box), 0) / areaOf(box);

/** A page's drafts with an image block for each figure, before its caption or the text below it. */
export function withFigures(
  drafts: readonly Draft[],
  figures: readonly Box[],
  page: number,
  bodySize: number,
): Draft[] {
  const placed = [...drafts];
  for (const box of figures) {
    const captions = drafts.filter(
      (draft): draft is TextDraft => draft.kind === 'text' && isCaption(draft, box, bodySize),
    );
    const under = captions.filter(({ place }) => place.box.top > box.top);
    const caption = under.find(({ rows }) => LABEL.test(rows[0]?.text ?? '')) ?? under[0] ?? captions[0];
    if (caption) caption.aside = true;
    const alt = caption?.rows.map((row) => row.text).join(' ') ?? null;
    const isAbove = ({ place }: Draft): boolean => place.box.top < centreY(box);
    const inColumn = (draft: Draft): boolean =>
      overlapX(draft.kind === 'text' ? draft.column : draft.place.box, box) > 0;
    const after = placed.findLastIndex((draft) => isAbove(draft) && inColumn(draft));
    const below = placed.findIndex(inColumn);
    const index = after >= 0 ? after + 1 : below >= 0 ? below : placed.findLastIndex(isAbove) + 1;
    placed.splice(index, 0, {
      kind: 'block',
      place: { page, box },
      block: { type: 'image', alt, title: null, src: null },
    });
  }
  return placed;
}

/** Text just beside a figure that is labelled as a caption, or set under it as one: centred, and small or italic. */
export function isCaption({ rows, place: { box }, aside, code }: TextDraft, figure: Box, bodySize: number): boolean {
  const [first] = rows as [Row];
  const gap = -overlapY(box, figure);
  if (aside || code || gap < -first.size || gap > CAPTION.gap * first.size || overlapX(box, figure) <= 0) return false;
  if (rows.reduce((letters, row) => letters + row.text.length, 0) > MAX_CAPTION_LETTERS) return false;
  const centred = Math.abs(centreX(box) - centreX(figure)) < CAPTION.offCentre * widthOf(figure);
  const under = box.top > figure.top;
  if (LABEL.test(first.text)) return first.size < CAPTION.size * bodySize && (centred || (under && !first.bold));
  return (
    box.bottom > figure.bottom + 1 &&
    centred &&
    rows.length <= 2 &&
    (first.size < SMALL_PRINT * bodySize || first.words.every((word) => word.italic))
  );
}

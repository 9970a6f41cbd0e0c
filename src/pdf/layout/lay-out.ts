import type { Block } from '../../document/block.ts';
import { centreY } from '../../document/box.ts';
import { flatMap } from '../../document/collections.ts';
import type { Line, Page } from '../../document/page.ts';
import type { PageSpan } from '../../document/span.ts';
import { findFormulas } from '../formulas/find-formulas.ts';
import { furnitureOf } from '../furniture/furniture-of.ts';
import type { FurnitureProfile } from '../furniture/furniture-profile.ts';
import { blocksOf } from './blocks.ts';
import { partOf } from './cut-page.ts';
import { type Draft, draftsOf } from './drafts.ts';
import { demoteLabels, drawingsOf } from './drawings.ts';
import { unreadFormulas, withFormulas } from './formulas.ts';
import { findHeadingScale, type HeadingScale } from './heading-scale.ts';
import { joinSequels } from './join-sequels.ts';
import { joinTables } from './join-tables.ts';
import { figuresOf, withFigures } from './place-figures.ts';
import { withPictures } from './place-pictures.ts';
import { versePictures } from './verse-pictures.ts';
import { wordingOf } from './wording.ts';

export interface LayoutOptions {
  readonly furniture: FurnitureProfile;
  /** Marked as furniture where they stand alone, as those of the language packs are. */
  readonly noisePhrases?: readonly string[];
  /** Where the text begins and ends on the first and last page; whole pages without it. */
  readonly span?: PageSpan;
  /** That of the whole book; without it, that of the pages given. */
  readonly headings?: HeadingScale;
}

/** Dots left for the pupil to write on, or a rule made of dashes. In a listing they are code. */
const isTypedRule = ({ text, words }: Line): boolean => /^[.…_\-= ]{30,}$/.test(text) && !words[0]?.monospace;

/** The blocks of consecutive pages, in reading order. A figure is an image block with a place and no source. */
export function layOut(pages: readonly Page[], options: LayoutOptions): Block[] {
  const scale = options.headings ?? findHeadingScale(pages);
  const ornaments = new Set(options.furniture.ornaments);
  const drafts = flatMap(pages, (page) => {
    const furniture = furnitureOf(page, options.furniture, options.noisePhrases ?? []);
    const body = page.lines.filter((line) => !furniture.has(line) && line.words.length > 0 && !isTypedRule(line));
    const part = partOf(page, body, options.span);
    const found = findFormulas(page, body.filter(part.hasLine));
    const formulas = found.formulas.filter(
      ({ sources, box }) => sources.some(({ line }) => line >= 0) || part.hasFigure(box),
    );
    const text = draftsOf(page, withFormulas(body.filter(part.hasLine), { ...found, formulas }), scale);
    const pictures = figuresOf(page, body, ornaments);
    const drawings = drawingsOf(page, body, text, pictures, scale.bodySize);
    demoteLabels(text, drawings);
    const figures = [...pictures, ...drawings];
    const gaps = [...versePictures(page.verses, body), ...(formulas.length > 0 ? unreadFormulas(text, figures) : [])];
    const marks = [...furniture].filter(part.hasLine);
    const isHead = (line: Line): boolean => centreY(line.box) < page.height / 4;
    return [
      ...marks.filter(isHead).map((line) => furnitureDraft(line, page)),
      ...withFigures(
        withPictures(text, gaps, page.number),
        figures.filter(part.hasFigure),
        page.number,
        scale.bodySize,
      ),
      ...marks.filter((line) => !isHead(line)).map((line) => furnitureDraft(line, page)),
    ];
  });
  return blocksOf(joinTables(joinSequels(drafts)), wordingOf(pages, scale));
}

const furnitureDraft = ({ text, box }: Line, page: Page): Draft => ({
  kind: 'block',
  place: { page: page.number, box },
  block: { type: 'paragraph', inlines: [{ type: 'text', text, style: {} }], furniture: true },
});

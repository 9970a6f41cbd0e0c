import { type Box, centreY, heightOf, overlapX, overlapY, union, widthOf } from '../../document/box.ts';
import type { Page } from '../../document/page.ts';

/** In points. */
const BAR = { thickest: 1.6, longest: 450 };
const UPRIGHT = { shortest: 6, longest: 120 };
/** In points: the lines of a table or a frame come this near each other. */
const JOINT = 0.7;
/** A page with more is a chart or a form. */
const MAX_RULES = 1000;

/** What a page's lines may be to a formula. */
export interface Rules {
  /** Level, and joined to no other: the bars of fractions, roots and conjugates, and also underlining. */
  readonly bars: Box[];
  /** Upright, and joined to no other: those of absolute values. */
  readonly uprights: Box[];
  /** The sides of cells and frames. */
  readonly walls: Box[];
}

const isLevel = (rule: Box): boolean => widthOf(rule) > heightOf(rule);

/** A rule may be both stroked and filled. */
const repeats = (a: Box, b: Box): boolean =>
  isLevel(a) === isLevel(b) &&
  (isLevel(a)
    ? Math.abs(centreY(a) - centreY(b)) < JOINT && overlapX(a, b) > 0.8 * Math.max(widthOf(a), widthOf(b))
    : Math.abs(a.left - b.left) < JOINT && overlapY(a, b) > 0.8 * Math.max(heightOf(a), heightOf(b)));

/** Some files draw a rule as a picture of one pixel. */
export const isRulePicture = (image: Box): boolean => Math.min(heightOf(image), widthOf(image)) < BAR.thickest;

export function rulesOf({ rules, images, strokes }: Page): Rules {
  const drawn = [...rules, ...(strokes?.bars ?? []), ...images.filter(isRulePicture)];
  if (drawn.length > MAX_RULES) return { bars: [], uprights: [], walls: [] };
  const all: Box[] = [];
  for (const rule of drawn) {
    const at = all.findIndex((other) => repeats(other, rule));
    if (at < 0) all.push(rule);
    else all[at] = union(all[at]!, rule);
  }
  const meets = (a: Box, b: Box): boolean =>
    a !== b &&
    overlapX(a, b) > -JOINT &&
    overlapY(a, b) > -JOINT &&
    (isLevel(a) !== isLevel(b) || (isLevel(a) ? overlapX(a, b) : overlapY(a, b)) < 2 * JOINT);
  const free = new Set(all.filter((rule) => !all.some((other) => meets(rule, other))));
  const isUpright = (rule: Box): boolean =>
    free.has(rule) &&
    heightOf(rule) > UPRIGHT.shortest &&
    heightOf(rule) < UPRIGHT.longest &&
    widthOf(rule) < BAR.thickest;
  return {
    bars: [...free].filter((rule) => isLevel(rule) && heightOf(rule) < BAR.thickest && widthOf(rule) < BAR.longest),
    uprights: all.filter(isUpright),
    walls: all.filter((rule) => !isLevel(rule) && !isUpright(rule)),
  };
}

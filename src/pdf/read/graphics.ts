import { type Box, heightOf, intersection, widthOf } from '../../document/box.ts';
import type { Drawing, DrawnPath } from '../drawing.ts';
import { shownBox } from '../painted.ts';
import { Artwork } from './artwork.ts';
import { rulesOf } from './rules.ts';

export interface Stroke extends Box {
  readonly path: DrawnPath;
}

/** What a page shows besides its text and watermarks. */
export interface Graphics {
  readonly rules: Box[];
  /** The level rules again, as thick as they are drawn. */
  readonly strokes: Stroke[];
  readonly images: Box[];
  readonly dots: Box[];
  readonly artwork: Box[];
  /** How many segments its paths have: many, where letters are drawn as outlines. */
  readonly segments: number;
}

/** A square, and a disc of four or eight curves, closed or not. A page with more dots than a list has is a chart. */
const DOT_SEGMENTS = new Set([4, 5, 13, 14, 25, 26]);
const MAX_DOTS = 100;

/** The sides of a bullet, in points, and how far from round it may be. */
const DOT = { least: 2, most: 10, aspect: 1.4 };

function isDot(box: Box): boolean {
  const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
  return short >= DOT.least && long <= DOT.most && long < DOT.aspect * short;
}

const exists = (box: Box): boolean => widthOf(box) >= 0 && heightOf(box) >= 0;

export function graphicsOf({ frame, paths, images }: Drawing): Graphics {
  const rules: Box[] = [];
  const strokes: Stroke[] = [];
  const dots: Box[] = [];
  const artwork = new Artwork(frame);
  let segments = 0;
  for (const path of paths) {
    if (path.setting.watermark || path.segments === 0) continue;
    segments += path.segments;
    const { formWindow } = path.setting;
    const box = intersection(path.box, formWindow);
    if (DOT_SEGMENTS.has(path.segments) && dots.length < MAX_DOTS && isDot(box)) dots.push(box);
    else if (exists(box)) artwork.add(box);
    for (const rule of rulesOf(path)) {
      const shown = intersection(rule, formWindow);
      if (!exists(shown)) continue;
      rules.push(shown);
      const half = (path.stroke?.width ?? 0) / 2;
      if (widthOf(shown) > heightOf(shown))
        strokes.push({
          path,
          left: shown.left,
          top: shown.top - half,
          right: shown.right,
          bottom: shown.bottom + half,
        });
    }
  }
  const pictures = images.filter(({ setting }) => !setting.watermark).map(shownBox);
  return { rules, strokes, images: pictures.filter(exists), dots, artwork: artwork.groups(), segments };
}

import { areaOf, type Box, centreX, centreY, heightOf, sharedArea, widthOf } from '../../document/box.ts';
import { joinStrips } from '../picture-strips.ts';
import { areAlike, type Coat, type Coats, PAPER } from './coats.ts';
import { type Glyphs, isInkless, type Pen, SPACE } from './glyph.ts';
import { glyphsIn, type Run } from './read-runs.ts';

/** A glyph that its page may not show. */
export interface Suspect {
  readonly glyph: number;
  readonly run: Run;
  /** Of its ink, on the page. */
  readonly box: Box;
  /** Something other than the glyph itself may show its letter, as a scan or outlines do. */
  readonly mayBeCopied: boolean;
  /** A shape of plain grey, black or white lies over its middle. */
  readonly isPatched: boolean;
}

/** A share of the page. */
const MIN_SCAN = 0.5;
/** A box, rounded or not, has no more. */
const BOX_SEGMENTS = 20;
/** From this text mode on, letters are a stencil for what is painted next. */
const CLIPS = 4;
/** In ems, above the baseline. */
const MIDDLE = 0.3;
/** In bytes. A picture that is stored in fewer may well be of one colour. */
const FLAT_PICTURE = 256;
/** In ems of the text on it. A ground that is no taller was made for that text. */
const BANNER = 6;

export const holds = (box: Box, x: number, y: number): boolean =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** A highlighter is not, and changes a letter in only some of red, green and blue. */
const isNeutral = (colour: number): boolean => areAlike(colour, (colour & 0xff) * 0x010101);

const isFlat = ({ image }: Coat): boolean => image !== null && image.storedSize < FLAT_PICTURE;

/** Whether a ground may have a pen's colour. To draw each page that has a background would cost more than to read it. */
function mayMatch(ground: Coat | undefined, { colour, size }: Pen): boolean {
  if (ground?.colour !== null) return areAlike(ground?.colour ?? PAPER, colour);
  return heightOf(ground.box) > BANNER * size ? areAlike(colour, PAPER) : isFlat(ground);
}

/** The pictures that fill a page and are painted over most of its text. */
function sheetsOver({ pictures, frame }: Coats, runs: readonly Run[]): Coat[] {
  return joinStrips(pictures.map(({ box }) => box)).flatMap((whole) => {
    if (areaOf(whole) < MIN_SCAN * frame.width * frame.height) return [];
    const strips = pictures.filter(
      ({ box }) => Math.abs(widthOf(box) - widthOf(whole)) < 1 && sharedArea(box, whole) > 0,
    );
    const last = strips.at(-1)?.order ?? 0;
    const under = runs.filter(({ drawn }) => drawn.order < last && holds(whole, drawn.x, drawn.y));
    return 2 * glyphsIn(under) > glyphsIn(runs) && !strips.every(isFlat) ? strips : [];
  });
}

/** Finds, from the order and places of what a page paints, the few glyphs for which it is worth drawing. */
export class Suspects {
  readonly found: Suspect[] = [];
  readonly #glyphs: Glyphs;
  readonly #coats: Coats;
  /** Sheets that hide the text under them, and show it as print; and those with a hole for it. */
  readonly #scans: ReadonlySet<Coat>;
  readonly #frames: ReadonlySet<Coat>;

  constructor(glyphs: Glyphs, coats: Coats, runs: readonly Run[]) {
    this.#glyphs = glyphs;
    this.#coats = coats;
    const sheets = sheetsOver(coats, runs);
    this.#frames = new Set(sheets.filter(({ image }) => image?.hasMask));
    this.#scans = new Set(sheets.filter((sheet) => !this.#frames.has(sheet)));
    for (const run of runs) {
      if (this.#isAtRisk(run)) for (let glyph = run.start; glyph < run.end; glyph++) this.#try(glyph, run);
    }
  }

  /** Most runs lie in the open on a ground of another colour, which shows without a look at their glyphs. */
  #isAtRisk({ pen, drawn, start, end }: Run): boolean {
    if (pen.invisible || pen.angle !== 0 || areAlike(pen.colour, PAPER)) return true;
    const { left, right, baseline } = this.#glyphs;
    const y = baseline[start]! - MIDDLE * pen.size;
    const from = Math.min(left[start]!, left[end - 1]!);
    const to = Math.max(right[start]!, right[end - 1]!);
    for (const coat of this.#coats.near(y)) {
      const { box } = coat;
      if (box.left > to || box.right < from || box.top > y + pen.size || box.bottom < y - pen.size) continue;
      if (coat.order > drawn.order ? !this.#frames.has(coat) : mayMatch(coat, pen)) return true;
    }
    return false;
  }

  #try(glyph: number, run: Run): void {
    const glyphs = this.#glyphs;
    const { pen, drawn } = run;
    // A font that the file lacks may have no shapes here, and yet have them in a viewer.
    if (glyphs.kind[glyph] === SPACE || (!pen.invisible && isInkless(glyphs.shape[glyph]!.ink))) return;
    const box = glyphs.boxOf(glyph);
    const [x, y] = [centreX(box), centreY(box)];
    const top = this.#coats.topAt(x, y, (coat) => pen.invisible || !this.#frames.has(coat));
    if (top && (pen.invisible ? top.image && !isFlat(top) : this.#scans.has(top))) return;
    if (!pen.invisible && !(top && top.order > drawn.order) && !mayMatch(top, pen)) return;

    const isUnpainted = pen.invisible || drawn.style.mode >= CLIPS || drawn.setting.annotated !== null;
    const isBusy = top?.image || (top?.path && (top.colour === null || top.path.segments > BOX_SEGMENTS));
    const isScanned = this.#scans.size > 0 && this.#coats.topAt(x, y, (coat) => this.#scans.has(coat));
    const isPatched = top !== undefined && top.order > drawn.order && top.colour !== null && isNeutral(top.colour);
    this.found.push({ glyph, run, box, isPatched, mayBeCopied: Boolean(isUnpainted || isBusy || isScanned) });
  }
}

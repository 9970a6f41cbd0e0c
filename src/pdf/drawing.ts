import type { Box } from '../document/box.ts';
import type { Ink } from '../document/glyphs.ts';
import type { Link } from '../document/page.ts';
import type { Matrix } from './matrix.ts';
import type { Pixels } from './pixels.ts';

// What a PDF gives of a page, with no trace of the library that parsed it. Lengths are in points from the top left
// corner of the page as it is shown. Methods work only while the page is on loan.

/** A page as it is shown, and the map to it from PDF's coordinates. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly matrix: Matrix;
}

/** Takes a step of a path, and may answer false to stop. A curve has three: its two control points and its end. */
export type PathVisitor = (step: 'move' | 'line' | 'curve', x: number, y: number) => unknown;

/** A font of the file. It names each glyph by a code, and measures it in ems. */
export interface DrawnFont {
  /** The same on every page and thread. */
  readonly id: string;
  /** Without its subset prefix; empty for a font that is drawn by operators. */
  readonly name: string;
  /** Those of its descriptor. */
  readonly flags: number;
  readonly writesDown: boolean;
  /** The characters that the file gives to a glyph, in the file's own order; empty where it gives none. */
  charactersOf(code: number): string;
  advanceOf(code: number): number;
  inkOf(code: number): Ink;
  /** The advance of the glyph that stands for a character; 0 where the font has none. */
  widthOf(codePoint: number): number;
  /** The embedded TrueType, CFF or Type 1 program; null where the file has none. */
  program(): Uint8Array | null;
  /** The names that its encoding gives to codes, where they differ from the standard ones. */
  glyphNames(): Map<number, string>;
  /** A glyph's index in the program; -1 where it has none. */
  glyphIndexOf(code: number): number;
  /** Visits a glyph's outline, with y upwards. A font that is drawn by operators has none. */
  trace(code: number, visit: PathVisitor): void;
}

/** What the marked content around an object says of it. Objects in one span share one `actualText`. */
export interface Marking {
  /** An artifact with a /Subtype: a header, a footer or a watermark. */
  readonly pagination: boolean;
  readonly actualText: { readonly text: string } | null;
}

/** What surrounds an object. */
export interface Setting {
  readonly marking: Marking;
  readonly watermark: boolean;
  /** The part of the page that it can show in. */
  readonly window: Box;
  /** The same, but for its own clip: what the page and the forms around it leave. */
  readonly formWindow: Box;
  /** Part of the window may be cut away too: by a clip that is no rectangle, or by a soft mask. */
  readonly masked: boolean;
  /** The annotation that it is part of, by its place in the order of painting. */
  readonly annotated: { readonly order: number } | null;
}

export interface Drawn {
  /** Its place in the order of painting. */
  readonly order: number;
  readonly setting: Setting;
}

/** Neighbouring texts that are set alike share one. */
export interface TextStyle {
  readonly font: DrawnFont;
  readonly fontSize: number;
  /** From the text's own coordinates to the page's, but for the text's origin. */
  readonly matrix: Matrix;
  /** PDF's text rendering mode. */
  readonly mode: number;
  /** Of the fill, as 0xRRGGBB. */
  readonly colour: number;
  /** From 0 to 1. */
  readonly opacity: number;
}

/** Glyphs that are shown in one go: those from `start` up to `end` in the drawing's columns. */
export interface DrawnText extends Drawn {
  readonly style: TextStyle;
  readonly x: number;
  readonly y: number;
  readonly start: number;
  readonly end: number;
}

export interface Paint {
  /** 0xRRGGBB; null for a gradient. A tiling counts as grey. */
  readonly colour: number | null;
  /** From 0 to 1. */
  readonly opacity: number;
}

/** A path, or a gradient that fills its window. */
export interface DrawnPath extends Drawn {
  /** Before any clip. */
  readonly box: Box;
  /** 0 for a gradient. */
  readonly segments: number;
  readonly fill: Paint | null;
  /** The rule by which it is filled. */
  readonly isEvenOdd: boolean;
  readonly stroke: (Paint & { readonly width: number }) | null;
  trace(visit: PathVisitor): void;
}

export interface DrawnImage extends Drawn {
  /** Before any clip. */
  readonly box: Box;
  /** From the unit square, with y upwards. */
  readonly matrix: Matrix;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
  /** It has a mask, or is a stencil: what lies under it may show. */
  readonly hasMask: boolean;
  readonly opacity: number;
  /** The colour that a stencil is painted in; null for any other image. */
  readonly stencilColour: number | null;
  readonly storedSize: number;
  /** Lends its bytes as the file stores them. */
  withStoredBytes<T>(use: (bytes: Uint8Array) => T): T;
  /** The JPEG that it is; null where it is none, or where the file gives the JPEG's values other colours. */
  jpeg(): Buffer | null;
  /** Its own pixels in grey, without its mask; null where they cannot be decoded. */
  greys(): Pixels | null;
}

/** Text that was typed into a field or a note. */
export interface TypedValue {
  /** In logical order. */
  readonly text: string;
  /** Null where it is to fit its box. */
  readonly size: number | null;
  readonly wraps: boolean;
  readonly alignment: 'left' | 'centre' | 'right';
}

/** A form field, a note, a stamp or a reader's mark. It may paint anywhere in its box. */
export interface DrawnAnnotation {
  readonly order: number;
  readonly box: Box;
  /** It has a value, or glyphs among the drawing's texts. */
  readonly hasText: boolean;
  /** Its text, where that is not among the drawing's texts. */
  readonly value: TypedValue | null;
  /** The places that it strikes out. */
  readonly struck: readonly Box[];
}

/** What a page draws, each kind in the order of painting. Layers that are off are left out. */
export interface Drawing {
  readonly frame: Frame;
  readonly texts: readonly DrawnText[];
  /** For each glyph: its code in its font, and how far along its text's baseline it stands. */
  readonly codes: Uint32Array;
  readonly offsets: Float32Array;
  readonly paths: readonly DrawnPath[];
  readonly images: readonly DrawnImage[];
  readonly annotations: readonly DrawnAnnotation[];
}

export interface RenderOptions {
  /** Pixels a point. It is lowered where the picture would pass 32 million pixels. */
  readonly scale: number;
  /** The whole page where absent. */
  readonly region?: Box;
  readonly grey?: boolean;
  /** The `turn` of the `Page` that the region comes from. */
  readonly turn?: number;
  /** Objects of this page's latest drawing to leave out. */
  readonly without?: readonly Drawn[];
}

export interface LoadedPage {
  drawing(turn?: number): Drawing;
  links(frame: Frame): Link[];
  /** Draws the page with its annotations, or a region of it, on white. */
  render(options: RenderOptions): Pixels;
}

/** A page on loan, with what it draws. */
export interface Canvas {
  readonly page: LoadedPage;
  readonly drawing: Drawing;
  readonly turn: number;
}

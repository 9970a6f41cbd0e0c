import type { Paint } from '../drawing.ts';
import { COLOURS, GENERAL_STATE, PAGE_OBJECT } from './internals.ts';
import type { Pdfium } from './pdfium.ts';

type Use = 'fill' | 'stroke';

/** What PDFium notes in place of a colour for a gradient. */
const GRADIENT = 0xffffffff;

function noted(pdfium: Pdfium, object: number, use: Use): number {
  const colours = pdfium.word(object + PAGE_OBJECT.colours);
  return colours && pdfium.word(colours + (use === 'fill' ? COLOURS.fill : COLOURS.stroke));
}

/** 0xRRGGBB. */
export function colourOf(pdfium: Pdfium, object: number, use: Use): number {
  const colour = noted(pdfium, object, use);
  return ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
}

export function opacityOf(pdfium: Pdfium, object: number, use: Use): number {
  const state = pdfium.word(object + PAGE_OBJECT.generalState);
  const field = use === 'fill' ? GENERAL_STATE.fillOpacity : GENERAL_STATE.strokeOpacity;
  return state ? (pdfium.floats[(state + field) >>> 2] as number) : 1;
}

export function hasSoftMask(pdfium: Pdfium, object: number): boolean {
  const state = pdfium.word(object + PAGE_OBJECT.generalState);
  return state !== 0 && pdfium.word(state + GENERAL_STATE.softMask) !== 0;
}

export const paintOf = (pdfium: Pdfium, object: number, use: Use): Paint => ({
  colour: noted(pdfium, object, use) === GRADIENT ? null : colourOf(pdfium, object, use),
  opacity: opacityOf(pdfium, object, use),
});

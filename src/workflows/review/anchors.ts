import type { Span } from '../../document/span.ts';
import type { Anchor } from '../../store/model.ts';
import { refuse } from '../validate.ts';

export const startOf = (span: Span): Anchor =>
  span.kind === 'pages' ? { page: span.pageStart, y: span.yStart } : { block: span.blockStart };

/** Where whatever follows the span starts. */
export function endOf(span: Span): Anchor {
  if (span.kind === 'blocks') return { block: span.blockEnd + 1 };
  return span.yEnd === null ? { page: span.pageEnd + 1, y: null } : { page: span.pageEnd, y: span.yEnd };
}

/** The anchor's page, or its block. */
const placeOf = (anchor: Anchor): number => ('page' in anchor ? anchor.page : anchor.block);

const heightOf = (anchor: Anchor): number => ('page' in anchor ? (anchor.y ?? -1) : 0);

export const compareAnchors = (a: Anchor, b: Anchor): number => placeOf(a) - placeOf(b) || heightOf(a) - heightOf(b);

/** Equal for equal anchors. */
export const anchorKey = (anchor: Anchor): string => `${placeOf(anchor)}:${heightOf(anchor)}`;

export const isBefore = (a: Anchor, b: Anchor): boolean => compareAnchors(a, b) < 0;

export function spanBetween(start: Anchor, end: Anchor): Span {
  if ('block' in start) return { kind: 'blocks', blockStart: start.block, blockEnd: placeOf(end) - 1 };
  const yEnd = 'page' in end ? end.y : null;
  return {
    kind: 'pages',
    pageStart: start.page,
    pageEnd: placeOf(end) - (yEnd === null ? 1 : 0),
    yStart: start.y,
    yEnd,
  };
}

export const contains = (span: Span, anchor: Anchor): boolean =>
  !isBefore(anchor, startOf(span)) && isBefore(anchor, endOf(span));

/** The first and last page of a span, or its first and last block. */
export const placesOf = (span: Span): readonly [number, number] =>
  span.kind === 'pages' ? [span.pageStart, span.pageEnd] : [span.blockStart, span.blockEnd];

export function describeAnchor(anchor: Anchor): string {
  if ('block' in anchor) return `block ${anchor.block}`;
  return anchor.y === null ? `page ${anchor.page}` : `page ${anchor.page} (${Math.round(anchor.y)} points down)`;
}

export function checkAnchorKind(anchor: Anchor, paged: boolean): void {
  if ('page' in anchor === paged) return;
  refuse(paged ? 'This file has pages: give a page, not a block.' : 'This file has no pages: give a block.');
}

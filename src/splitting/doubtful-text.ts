import { countWhile } from '../document/collections.ts';
import type { Span } from '../document/span.ts';

const MOST_NAMED = 8;

/** Those of some sorted pages that the spans touch. */
export const pagesAmong = (pages: readonly number[], spans: readonly Span[]): number[] => [
  ...new Set(
    spans.flatMap((span) =>
      span.kind === 'pages'
        ? pages.slice(
            countWhile(pages, (page) => page < span.pageStart),
            countWhile(pages, (page) => page <= span.pageEnd),
          )
        : [],
    ),
  ),
];

/** A chapter or section, flagged for review where it has a page whose letters are in doubt. */
export function withDoubtfulText<Part extends { readonly needsReview: boolean; readonly reasons: readonly string[] }>(
  part: Part,
  spans: readonly Span[],
  doubtfulPages: readonly number[],
): Part {
  const pages = pagesAmong(doubtfulPages, spans);
  if (pages.length === 0) return part;
  const more = pages.length > MOST_NAMED ? ` and ${pages.length - MOST_NAMED} more` : '';
  const named = `${pages.length > 1 ? 'pages' : 'page'} ${pages.slice(0, MOST_NAMED).join(', ')}${more}`;
  const reason = `letters may be wrong or missing on ${named}, where a font could not be fully deciphered`;
  return { ...part, needsReview: true, reasons: [...part.reasons, reason] };
}

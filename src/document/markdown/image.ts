import type { BlockOf } from '../block.ts';
import { destinationOf, escapeLabel } from './escape.ts';

const oneLine = (text: string | null): string => (text ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** An image with no source to show keeps its description; one with neither is left out. */
export function renderImage(image: BlockOf<'image'>): string {
  const alt = escapeLabel(oneLine(image.alt));
  const source = destinationOf(image.src ?? '', 'image');
  if (source === null) return alt && `![${alt}]()`;
  const title = oneLine(image.title).replace(/["\\&]/g, '\\$&');
  return `![${alt}](${source}${title && ` "${title}"`})`;
}

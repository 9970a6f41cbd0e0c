import type { Block } from '../../document/block.ts';
import type { Box } from '../../document/box.ts';
import { isRasterData, isSafeLink } from '../../document/safe-address.ts';
import { cleanLabel } from './clean-text.ts';

type Facts = Partial<Record<'alt' | 'title' | 'src' | 'entry', string | null>> & { readonly crop?: Box | undefined };

export function imageBlock({ alt, title, src, entry, crop }: Facts): Block {
  const source = cleanLabel(src);
  return {
    type: 'image',
    alt: cleanLabel(alt),
    title: cleanLabel(title),
    src: source && (isRasterData(source) || isSafeLink(source)) ? source : null,
    ...(entry && { entry }),
    ...(entry && crop && { crop }),
  };
}

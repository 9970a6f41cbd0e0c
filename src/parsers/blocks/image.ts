import type { Block } from '../../document/block.ts';
import { cleanLabel } from './clean-text.ts';

type Facts = Partial<Record<'alt' | 'title' | 'src' | 'entry', string | null>>;

export const imageBlock = ({ alt, title, src, entry }: Facts): Block => ({
  type: 'image',
  alt: cleanLabel(alt),
  title: cleanLabel(title),
  src: cleanLabel(src),
  ...(entry && { entry }),
});

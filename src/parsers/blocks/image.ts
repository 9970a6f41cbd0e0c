import type { Block } from '../../document/block.ts';
import { cleanLabel } from './clean-text.ts';

type Facts = Partial<Record<'alt' | 'title' | 'src', string | null>>;

export const imageBlock = ({ alt, title, src }: Facts): Block => ({
  type: 'image',
  alt: cleanLabel(alt),
  title: cleanLabel(title),
  src: cleanLabel(src),
});

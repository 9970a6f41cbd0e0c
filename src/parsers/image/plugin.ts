import type { ParserPlugin } from '../parser-plugin.ts';
import { headOf } from '../signatures.ts';

export const imagePlugin: ParserPlugin = {
  id: 'image',
  description: 'an image',
  formats: {
    png: ['image/png'],
    jpg: ['image/jpeg', 'image/jpg'],
    jpeg: ['image/jpeg'],
    webp: ['image/webp'],
    gif: ['image/gif'],
  },
  recognises: (bytes) => /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s.test(headOf(bytes, 12)),
  load: async () => (await import('./parse-image.ts')).parseImage,
};

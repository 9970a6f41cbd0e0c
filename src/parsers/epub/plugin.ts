import type { ParserPlugin } from '../parser-plugin.ts';
import { zipLists } from '../signatures.ts';

export const epubPlugin: ParserPlugin = {
  id: 'epub',
  description: 'an EPUB book',
  formats: { epub: ['application/epub+zip'] },
  recognises: (bytes) => zipLists(bytes, 'META-INF/container.xml'),
  load: async () => (await import('./parse-epub.ts')).parseEpub,
};

import type { ParserPlugin } from '../parser-plugin.ts';
import { isText } from '../signatures.ts';

export const markdownPlugin: ParserPlugin = {
  id: 'markdown',
  description: 'a Markdown file',
  formats: { md: ['text/markdown', 'text/x-markdown'] },
  recognises: (bytes, claimed) => claimed && isText(bytes),
  load: async () => (await import('./parse-markdown.ts')).parseMarkdown,
};

import type { ParserPlugin } from '../parser-plugin.ts';
import { isText } from '../signatures.ts';

export const textPlugin: ParserPlugin = {
  id: 'plain_text',
  description: 'plain text',
  formats: { txt: ['text/plain'], log: ['text/plain', 'text/x-log'] },
  recognises: isText,
  load: async () => (await import('./parse-text.ts')).parseText,
};

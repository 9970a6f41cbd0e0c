import type { ParserPlugin } from '../parser-plugin.ts';
import { compoundFileLists } from '../signatures.ts';

export const docPlugin: ParserPlugin = {
  id: 'doc',
  description: 'a Word 97 document',
  formats: { doc: ['application/msword'] },
  recognises: (bytes) => compoundFileLists(bytes, 'WordDocument'),
  aliases: ['docx', 'rtf', 'html'],
  load: async () => (await import('./parse-doc.ts')).parseDoc,
};

import type { ParserPlugin } from '../parser-plugin.ts';
import { compoundFileLists } from '../signatures.ts';

export const pptPlugin: ParserPlugin = {
  id: 'ppt',
  description: 'a PowerPoint 97 presentation',
  formats: { ppt: ['application/vnd.ms-powerpoint'] },
  recognises: (bytes) => compoundFileLists(bytes, 'PowerPoint Document'),
  aliases: ['pptx'],
  load: async () => (await import('./parse-ppt.ts')).parsePpt,
};

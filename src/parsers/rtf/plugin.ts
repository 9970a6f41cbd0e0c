import type { ParserPlugin } from '../parser-plugin.ts';
import { headOf } from '../signatures.ts';

export const rtfPlugin: ParserPlugin = {
  id: 'rtf',
  description: 'an RTF document',
  formats: { rtf: ['application/rtf', 'text/rtf'] },
  recognises: (bytes) => /^(\xef\xbb\xbf)?\s*\{\\rtf/.test(headOf(bytes)),
  load: async () => (await import('./parse-rtf.ts')).parseRtf,
};

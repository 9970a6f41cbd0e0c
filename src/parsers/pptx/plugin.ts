import type { ParserPlugin } from '../parser-plugin.ts';
import { isOfficePackage } from '../signatures.ts';

export const pptxPlugin: ParserPlugin = {
  id: 'pptx',
  description: 'a PowerPoint presentation',
  formats: { pptx: ['application/vnd.openxmlformats-officedocument.presentationml.presentation'] },
  recognises: (bytes) => isOfficePackage(bytes, 'ppt/'),
  load: async () => (await import('./parse-pptx.ts')).parsePptx,
};

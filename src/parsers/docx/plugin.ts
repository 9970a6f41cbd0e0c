import type { ParserPlugin } from '../parser-plugin.ts';
import { isOfficePackage } from '../signatures.ts';

export const docxPlugin: ParserPlugin = {
  id: 'docx',
  description: 'a Word document',
  formats: { docx: ['application/vnd.openxmlformats-officedocument.wordprocessingml.document'] },
  recognises: (bytes) => isOfficePackage(bytes, 'word/'),
  load: async () => (await import('./parse-docx.ts')).parseDocx,
};

import type { ParserPlugin } from '../parser-plugin.ts';
import { headOf, isText, isWebArchive } from '../signatures.ts';

const MARKUP = /<(!doctype html|html|head|body|meta|title|table|div|p|h[1-6]|[uo]l)[\s>]/i;

export const htmlPlugin: ParserPlugin = {
  id: 'html',
  description: 'an HTML page',
  formats: { html: ['text/html', 'application/xhtml+xml'], htm: ['text/html'] },
  recognises: (bytes, claimed) =>
    isText(bytes) && (claimed || isWebArchive(bytes) || MARKUP.test(headOf(bytes).replaceAll('\0', ''))),
  load: async () => (await import('./parse-html.ts')).parseHtml,
};

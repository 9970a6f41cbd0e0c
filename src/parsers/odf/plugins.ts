import type { ParserPlugin } from '../parser-plugin.ts';
import { zipLists } from '../signatures.ts';

const openDocumentPlugin = (id: string, kind: string, description: string): ParserPlugin => {
  const contentType = `application/vnd.oasis.opendocument.${kind}`;
  return {
    id,
    description,
    formats: { [id]: [contentType] },
    // The archive should open with its type, uncompressed. One that was zipped again by hand may not.
    recognises: (bytes, claimed) =>
      zipLists(bytes, 'content.xml') &&
      (bytes.subarray(0, 256).includes(contentType) || (claimed && !bytes.subarray(0, 256).includes('opendocument.'))),
    load: async () => (await import('./parse-open-document.ts')).parseOpenDocument,
  };
};

export const odtPlugin = openDocumentPlugin('odt', 'text', 'an OpenDocument text');
export const odsPlugin = openDocumentPlugin('ods', 'spreadsheet', 'an OpenDocument spreadsheet');

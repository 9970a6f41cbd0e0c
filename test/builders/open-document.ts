import { buildZip, type Entries } from './archive.ts';

const NAMESPACES = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  style: 'style',
  draw: 'drawing',
  meta: 'meta',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
  manifest: 'manifest',
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

const part = (root: string, content: string) =>
  `<?xml version="1.0"?><${root} ${NAMESPACES} xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/">${content}</${root}>`;

export function buildOpenDocument(
  kind: 'text' | 'spreadsheet',
  body: string,
  { styles = '', automatic = '', entries = {} as Entries } = {},
) {
  const type = `application/vnd.oasis.opendocument.${kind}`;
  const listed = ['content.xml', 'styles.xml', 'meta.xml'].map(
    (name) => `<manifest:file-entry manifest:full-path="${name}" manifest:media-type="text/xml"/>`,
  );
  return buildZip({
    mimetype: type,
    'META-INF/manifest.xml': part(
      'manifest:manifest',
      `<manifest:file-entry manifest:full-path="/" manifest:media-type="${type}"/>${listed.join('')}`,
    ),
    'content.xml': part(
      'office:document-content',
      `<office:automatic-styles>${automatic}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body>`,
    ),
    'styles.xml': part('office:document-styles', `<office:styles>${styles}</office:styles>`),
    'meta.xml': part(
      'office:document-meta',
      '<office:meta><dc:title>Rivers</dc:title><dc:language>fr-FR</dc:language><meta:creation-date>2024-03-01T08:00:00</meta:creation-date></office:meta>',
    ),
    ...entries,
  });
}

export const odfCell = (text: string, attributes = '') =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
export const odfRow = (cells: string, attributes = '') => `<table:table-row ${attributes}>${cells}</table:table-row>`;
export const odfTable = (rows: string) => `<table:table table:name="Flows">${rows}</table:table>`;

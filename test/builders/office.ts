import { buildZip, type Entries } from './archive.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  p: 'presentationml/2006/main',
  a: 'drawingml/2006/main',
  c: 'drawingml/2006/chart',
  wp: 'drawingml/2006/wordprocessingDrawing',
  pic: 'drawingml/2006/picture',
  m: 'officeDocument/2006/math',
  r: 'officeDocument/2006/relationships',
  mc: 'markup-compatibility/2006',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${SCHEMAS}/${path}"`)
  .join(' ');

export const part = (root: string, content: string) =>
  `<?xml version="1.0" encoding="UTF-8"?><${root} xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" ${NAMESPACES}>${content}</${root}>`;

/** By id: a type and a target, which is external if it has a scheme. */
export type Relationships = Record<string, [type: string, target: string]>;

export const relationships = (all: Relationships) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(all)
    .map(
      ([id, [type, target]]) =>
        `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"${target.includes(':') ? ' TargetMode="External"' : ''}/>`,
    )
    .join('')}</Relationships>`;

const buildPackage = (main: string, type: string, entries: Entries) =>
  buildZip({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/${main}" ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    '_rels/.rels': relationships({ main: ['officeDocument', main], core: ['core-properties', 'docProps/core.xml'] }),
    'docProps/core.xml':
      '<cp:coreProperties xmlns:cp="cp" xmlns:dc="dc" xmlns:dcterms="dcterms"><dc:title>Rivers</dc:title><dcterms:created>2024-03-01T08:00:00Z</dcterms:created><dcterms:modified>2024-03-02T09:30:00Z</dcterms:modified></cp:coreProperties>',
    ...entries,
  });

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
/** Content that is not markup is one plain run. */
export const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const styled = (style: string, content: string) => paragraph(content, `<w:pStyle w:val="${style}"/>`);
export const cell = (content: string, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith('<') ? content : paragraph(content)}</w:tc>`;
export const table = (...rows: string[]) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;

interface DocxParts {
  styles?: string;
  numbering?: string;
  footnotes?: string;
  header?: string;
  related?: Relationships;
  entries?: Entries;
}

export function buildDocx(body: string, { related, entries, ...parts }: DocxParts = {}) {
  const names = Object.keys(parts);
  return buildPackage('word/document.xml', 'wordprocessingml.document', {
    'word/document.xml': part('w:document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships({
      ...Object.fromEntries(names.map((name) => [name, [name, `${name}.xml`]])),
      ...related,
    }),
    ...Object.fromEntries(
      Object.entries(parts).map(([name, content]) => [
        `word/${name}.xml`,
        part(name === 'header' ? 'w:hdr' : `w:${name}`, content),
      ]),
    ),
    ...entries,
  });
}

/** A value, a value with the index of its number format, or a cell's own markup. */
export type SheetCell = string | number | null | [value: number, format: number];

function sheetCell(value: SheetCell, reference: string) {
  if (value === null) return '';
  if (typeof value !== 'string')
    return `<c r="${reference}" s="${Array.isArray(value) ? value[1] + 1 : 0}"><v>${[value].flat()[0]}</v></c>`;
  return value.startsWith('<') ? value : `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export const sheetData = (rows: SheetCell[][]) =>
  `<sheetData>${rows.map((row, y) => `<row r="${y + 1}">${row.map((value, x) => sheetCell(value, String.fromCharCode(65 + x) + (y + 1))).join('')}</row>`).join('')}</sheetData>`;

interface XlsxParts {
  /** A built-in format's id, or a pattern. */
  formats?: (number | string)[];
  strings?: string;
  properties?: string;
  entries?: Entries;
}

export function buildXlsx(
  sheets: Record<string, string>,
  { formats = [], strings = '', properties = '', entries }: XlsxParts = {},
) {
  const all = Object.entries(sheets);
  const custom = formats.map((format, i) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${164 + i}" formatCode="${format.replaceAll('"', '&quot;')}"/>`
      : '',
  );
  const styles = formats.map(
    (format, i) => `<xf numFmtId="${typeof format === 'string' ? 164 + i : format}" applyNumberFormat="1"/>`,
  );
  return buildPackage('xl/workbook.xml', 'spreadsheetml.sheet', {
    'xl/workbook.xml': part(
      'workbook',
      `${properties}<sheets>${all.map(([name], i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets>`,
    ),
    'xl/_rels/workbook.xml.rels': relationships({
      ...Object.fromEntries(all.map((_, i) => [`s${i}`, ['worksheet', `worksheets/sheet${i + 1}.xml`]])),
      styles: ['styles', 'styles.xml'],
      strings: ['sharedStrings', '/xl/sharedStrings.xml'],
    }),
    'xl/styles.xml': part(
      'styleSheet',
      `<numFmts>${custom.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs>`,
    ),
    'xl/sharedStrings.xml': part('sst', strings),
    ...Object.fromEntries(all.map(([, content], i) => [`xl/worksheets/sheet${i + 1}.xml`, part('worksheet', content)])),
    ...entries,
  });
}

export const line = (text: string, properties = '') => `<a:p>${properties}<a:r><a:t>${text}</a:t></a:r></a:p>`;
export const shape = (lines: string, placeholder?: string) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="2" name=""/><p:cNvSpPr/><p:nvPr>${placeholder ? `<p:ph ${placeholder}/>` : ''}</p:nvPr></p:nvSpPr><p:spPr/><p:txBody><a:bodyPr/>${lines}</p:txBody></p:sp>`;
export const graphicFrame = (data: string) =>
  `<p:graphicFrame><a:graphic><a:graphicData>${data}</a:graphicData></a:graphic></p:graphicFrame>`;

const shapeTree = (shapes: string) => `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`;

/** The slides' files are numbered against their order. Placeholder 1 takes bullets from the master; placeholder 2 has none. */
export function buildPptx(
  slides: { shapes: string; notes?: string; related?: Relationships; hidden?: boolean }[],
  entries: Entries = {},
) {
  const file = (i: number) => `slide${slides.length - i}.xml`;
  const bullets = [1, 2].map((level) => `<a:lvl${level}pPr><a:buChar char="•"/></a:lvl${level}pPr>`).join('');
  return buildPackage('ppt/presentation.xml', 'presentationml.presentation', {
    'ppt/presentation.xml': part(
      'p:presentation',
      `<p:sldIdLst>${slides.map((_, i) => `<p:sldId id="${256 + i}" r:id="s${i}"/>`).join('')}</p:sldIdLst>`,
    ),
    'ppt/_rels/presentation.xml.rels': relationships(
      Object.fromEntries(slides.map((_, i) => [`s${i}`, ['slide', `slides/${file(i)}`]])),
    ),
    'ppt/master.xml': part(
      'p:sldMaster',
      `${shapeTree('')}<p:txStyles><p:bodyStyle>${bullets}</p:bodyStyle></p:txStyles>`,
    ),
    'ppt/layout.xml': part(
      'p:sldLayout',
      shapeTree(
        shape('', 'idx="1"') +
          shape('<a:lstStyle><a:lvl1pPr><a:buNone/></a:lvl1pPr></a:lstStyle>', 'type="body" idx="2"'),
      ),
    ),
    'ppt/_rels/layout.xml.rels': relationships({ master: ['slideMaster', 'master.xml'] }),
    ...Object.fromEntries(
      slides.flatMap(({ shapes, notes = '', related, hidden }, i) => [
        [
          `ppt/slides/${file(i)}`,
          part('p:sld', shapeTree(shapes)).replace('<p:sld ', `<p:sld show="${hidden ? 0 : 1}" `),
        ],
        [
          `ppt/notes/${file(i)}`,
          part('p:notes', shapeTree(shape(notes, 'type="body"') + shape(line('7'), 'type="sldNum"'))),
        ],
        [
          `ppt/slides/_rels/${file(i)}.rels`,
          relationships({
            layout: ['slideLayout', '../layout.xml'],
            notes: ['notesSlide', `../notes/${file(i)}`],
            ...related,
          }),
        ],
      ]),
    ),
    ...entries,
  });
}

import * as XLSX from '@e965/xlsx';
import { buildEpub } from './epub.ts';
import { buildDocx, buildPptx, buildXlsx, cell, line, paragraph, shape, sheetData, styled, table } from './office.ts';
import { buildOpenDocument, odfCell, odfRow, odfTable } from './open-document.ts';
import { buildPpt, tableShape, textShape } from './powerpoint-97.ts';
import { buildDoc, inList, STYLE, wordRow } from './word-97.ts';

const ROWS = [
  ['River', 'Length'],
  ['Sénégal', '1086'],
];
const HTML =
  '<h1>Rivers</h1><ul><li><b>Long</b></li></ul><table><tr><th>River</th><td rowspan="2">Sénégal</td></tr></table>';
const ODF_TABLE = odfTable(ROWS.map((row) => odfRow(row.map((text) => odfCell(text)).join(''))).join(''));

export function buildWorkbook(bookType: XLSX.BookType, rows: unknown[][]): Uint8Array {
  return XLSX.write(XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows), 'Flows'), {
    bookType,
    bookSST: bookType !== 'biff5',
    type: 'buffer',
  });
}

/** A small file of each format that is read without PDFium or OCR, by extension. Each mentions "Sénégal". */
export const everyFormat = (): Record<string, Uint8Array> => ({
  docx: buildDocx(
    styled('Heading1', 'Rivers') +
      paragraph('Long') +
      table(...ROWS.map((row) => row.map((text) => cell(text)).join(''))),
  ),
  doc: buildDoc(
    [
      { text: 'Rivers\r', style: STYLE.heading },
      { text: 'Long\x02\r', paragraph: inList(0) },
      ...ROWS.flatMap((row) => wordRow(row, [0, 9, 18])),
      { text: '\r' },
    ],
    ['Note'],
  ),
  odt: buildOpenDocument('text', `<text:h text:outline-level="1">Rivers</text:h>${ODF_TABLE}`),
  rtf: Buffer.from(
    String.raw`{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}}{\stylesheet{\s1 heading 1;}}\s1 Rivers\par\pard\trowd\cellx9\cellx18\intbl S\'e9n\u233?gal\cell {\b 1086}\cell\row}`,
  ),
  xlsx: buildXlsx({ Flows: sheetData([...ROWS, [[45000, 0], 2]]) }, { formats: [14] }),
  xlsm: buildWorkbook('xlsm', ROWS),
  xlsb: buildWorkbook('xlsb', ROWS),
  xls: buildWorkbook('biff8', ROWS),
  ods: buildOpenDocument('spreadsheet', ODF_TABLE),
  csv: Buffer.from('River,Length\n"Sénégal",1086\n'),
  pptx: buildPptx([
    { shapes: shape(line('Rivers'), 'type="title"') + shape(line('Sénégal'), 'idx="1"'), notes: line('Note') },
  ]),
  ppt: buildPpt([
    { shapes: [textShape('title', 'Rivers'), textShape('body', 'Long'), tableShape(ROWS)], notes: 'Note' },
  ]),
  epub: buildEpub([{ href: 'one.xhtml', title: 'Rivers', body: HTML }]),
  html: Buffer.from(HTML),
  htm: Buffer.from(HTML),
  md: Buffer.from('# Rivers\n\n- **Long**\n\n| River |\n| --- |\n| Sénégal |\n'),
  txt: Buffer.from('Rivers\n\nSénégal\n'),
  log: Buffer.from('12:00 Sénégal\n'),
});

import * as XLSX from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { Axis } from '../../src/parsers/sheets/axis.ts';
import { buildEpub } from '../builders/epub.ts';
import { buildDocx, buildPptx, buildXlsx, line, paragraph, run, shape, sheetData } from '../builders/office.ts';
import { buildOpenDocument, odfCell, odfRow, odfTable } from '../builders/open-document.ts';
import { buildPpt, hiddenShape, textShape } from '../builders/powerpoint-97.ts';
import { buildDoc } from '../builders/word-97.ts';
import { markdownLines, parse, parseWithHidden } from '../support/parse.ts';

function workbook(bookType: XLSX.BookType): Uint8Array {
  const sheet = XLSX.utils.aoa_to_sheet([
    ['Shown', 'secret1', 'Km'],
    ['secret2', '', ''],
    ['Niger', '', 4180],
    ['Nile', '', { t: 's', v: 'secret3', z: ';;;' }],
  ]);
  sheet['!rows'] = [{}, { hidden: true }];
  sheet['!cols'] = [{ wch: 9 }, { wch: 9, hidden: true }];
  const book = XLSX.utils.book_new(sheet, 'Flows');
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([['secret4']]), 'Pay');
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([['secret5']]), 'Keys');
  book.Workbook = { Sheets: [{ Hidden: 0 }, { Hidden: 1 }, { Hidden: 2 }] };
  const bytes: Buffer = XLSX.write(book, { bookType, type: 'buffer', cellStyles: true });
  if (bookType !== 'biff8') return bytes;
  // SheetJS writes no Row records in this format. This one, for row 1, takes the place of a record of its size.
  const file = XLSX.CFB.read(bytes, { type: 'buffer' });
  const stream = XLSX.CFB.find(file, 'Workbook');
  const records = Buffer.from(stream.content);
  const at = records.indexOf(Buffer.from('3e021200', 'hex'));
  Buffer.from('08021200010000000300ff000000000020010f00', 'hex').copy(records, at);
  return records;
}

const ods = () =>
  buildOpenDocument(
    'spreadsheet',
    `${odfTable(
      '<table:table-column/><table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>' +
        odfRow(odfCell('Shown') + odfCell('secret1', 'table:number-columns-repeated="2"') + odfCell('Km')) +
        odfRow(odfCell('secret2'), 'table:visibility="filter"') +
        `<table:table-row-group table:display="false">${odfRow(odfCell('secret3'))}</table:table-row-group>`,
    )}<table:table table:name="Pay" table:style-name="off">${odfRow(odfCell('secret4'))}</table:table>`,
    {
      automatic:
        '<style:style style:name="off" style:family="table"><style:table-properties table:display="false"/></style:style>',
    },
  );

const odt = () =>
  buildOpenDocument(
    'text',
    `<text:p>Shown<text:span text:style-name="off">secret1<text:note><text:note-body><text:p>secret2</text:p></text:note-body></text:note></text:span></text:p>
    <text:section text:display="none"><text:p>secret3</text:p></text:section>
    <text:p><text:hidden-paragraph text:is-hidden="true"/>secret4</text:p>`,
    {
      automatic:
        '<style:style style:name="off" style:family="text"><style:text-properties text:display="none"/></style:style>',
    },
  );

const box = (text: string) => `<w:txbxContent>${paragraph(text)}</w:txbxContent>`;
const docx = () =>
  buildDocx(
    paragraph(run('Shown') + run('secret1', '<w:vanish/>')) +
      paragraph(`<w:r><w:drawing><wp:anchor><wp:docPr hidden="1"/>${box('secret2')}</wp:anchor></w:drawing></w:r>`) +
      paragraph(`<w:r><w:pict><v:shape style="top:0;visibility:hidden">${box('secret3')}</v:shape></w:pict></w:r>`) +
      paragraph('<m:oMath><m:r><w:rPr><w:vanish/></w:rPr><m:t>secret4</m:t></m:r></m:oMath>'),
  );

const pptx = () =>
  buildPptx([
    { shapes: shape(line('secret1')), notes: line('secret2'), hidden: true },
    {
      shapes:
        shape(line('Shown')) +
        shape(line('secret3')).replace('name=""', 'hidden="1"') +
        `<p:grpSp><p:nvGrpSpPr><p:cNvPr hidden="1"/></p:nvGrpSpPr>${shape(line('secret4'))}</p:grpSp>`,
    },
  ]);

const ppt = () =>
  buildPpt([
    { shapes: [textShape('title', 'secret1')], notes: 'secret2', hidden: true },
    { shapes: [textShape('title', 'Shown'), hiddenShape('secret3')] },
  ]);

const RTF = String.raw`{\rtf1 Shown{\v secret1{\footnote secret2}}{\shp{\*\shpinst{\sp{\sn fHidden}{\sv 1}}{\shptxt secret3\par}}}\par}`;
const HTML = `<style>/* a */ p.off, #gone { display: none !important }</style><p>Shown</p><p hidden>secret1</p>
  <pre>a<span style="display:none">secret2</span></pre><p style="visibility: hidden">secret3</p><p class="a off">secret4</p>
  <table><tr id="gone"><td>secret5</td></tr></table><dialog>secret6</dialog>`;
const HIDDEN_RUN = Buffer.from([0x3c, 0x08, 1]);
const IN_SHEETS = ['sheets', 'rows', 'columns', 'cells'];

test.each<[string, string, () => string | Uint8Array, number, string[]]>([
  ['xlsx', 'xlsx', () => workbook('xlsx'), 5, IN_SHEETS],
  ['xlsb', 'xlsb', () => workbook('xlsb'), 5, IN_SHEETS],
  ['Excel 97', 'xls', () => workbook('biff8'), 5, IN_SHEETS],
  ['Excel 2003 XML', 'xls', () => workbook('xlml'), 5, IN_SHEETS],
  ['ods', 'ods', ods, 4, ['sheets', 'rows', 'columns']],
  ['pptx', 'pptx', pptx, 4, ['slides', 'shapes']],
  ['ppt', 'ppt', ppt, 3, ['slides', 'shapes']],
  ['docx', 'docx', docx, 4, ['shapes', 'text']],
  ['doc', 'doc', () => buildDoc([{ text: 'secret1', characters: HIDDEN_RUN }, { text: 'Shown\r' }]), 1, ['text']],
  ['odt', 'odt', odt, 4, ['text']],
  ['rtf', 'rtf', () => RTF, 3, ['shapes', 'text']],
  ['html', 'html', () => HTML, 6, ['text']],
  ['epub', 'epub', () => buildEpub([{ href: 'one.xhtml', title: 'One', body: HTML }]), 6, ['text']],
  ['md', 'md', () => 'Shown[^1]\n\n<p hidden>secret1</p>\n\n[^1]: A <b hidden>secret2</b>', 2, ['text']],
])(
  'what is hidden in %s is left out and reported, unless it is asked for',
  async (_, extension, build, count, kinds) => {
    const file = build();
    const shown = await parse(extension, file);
    expect(renderMarkdown(shown.blocks)).toContain('Shown');
    expect(JSON.stringify(shown.blocks)).not.toContain('secret');
    expect(shown.hiddenLeftOut).toEqual(kinds);

    const all = await parseWithHidden(extension, file);
    expect(new Set(renderMarkdown(all.blocks).match(/secret\d/g)).size).toBe(count);
    expect(all.hiddenLeftOut).toEqual([]);
  },
);

describe('a sheet', () => {
  const hideRow = (data: string, row: number) => data.replace(`<row r="${row}"`, '$& hidden="1"');

  test('keeps its table whole where rows are hidden', async () => {
    const data = hideRow(sheetData([['Name', 'Km'], ['Niger', 4180], ['Nile']]), 2);
    expect(await markdownLines('xlsx', buildXlsx({ Flows: data }))).toEqual([
      '## Flows',
      '| Name | Km |',
      '| --- | --- |',
      '| Nile |  |',
    ]);
  });

  test('keeps a merged cell of which a part shows', async () => {
    const data = hideRow(
      sheetData([
        ['Land', 'River'],
        ['Mali', 'Niger'],
        [null, 'Sénégal'],
      ]),
      2,
    );
    const merged = `${data}<mergeCells><mergeCell ref="A2:A3"/></mergeCells>`;
    expect((await markdownLines('xlsx', buildXlsx({ Flows: merged }))).slice(3)).toEqual(['| Mali | Sénégal |']);
  });

  test('reports nothing where only empty rows and columns are hidden', async () => {
    const data = `<cols><col min="2" max="16384" hidden="1"/></cols>${hideRow(sheetData([['Niger'], []]), 2)}`;
    expect((await parse('xlsx', buildXlsx({ Flows: data }))).hiddenLeftOut).toEqual([]);
  });

  test('closes up hidden ranges, however they overlap', () => {
    const property = fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(30))), fc.nat(35), (ranges, place) => {
      const axis = new Axis();
      for (const [first, last] of ranges) axis.hide(first, last);
      const shown = [...Array(place).keys()].filter((at) => !ranges.some(([first, last]) => first <= at && at <= last));
      expect(axis.counter()(place)).toBe(shown.length);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  '@media print { .tab { display: none } }',
  '.tab { display: none } .tab.on { display: block }',
  '.tab { display: none } @media (min-width: 40em) { .on { display: flex } }',
  '.menu .tab { display: none }',
  'div.tab { display: none }',
])('a style sheet does not hide what it may show: %s', async (css) => {
  expect(await markdownLines('html', `<style>${css}</style><p class="tab on">Shown</p>`)).toEqual(['Shown']);
});

import { expect, test } from 'vitest';
import { buildOpenDocument, odfCell, odfRow, odfTable } from '../builders/open-document.ts';
import { markdownLines, parse } from '../support/parse.ts';

const lines = (body: string, parts = {}) => markdownLines('odt', buildOpenDocument('text', body, parts));
const item = (content: string) => `<text:list-item>${content}</text:list-item>`;

test('headings keep their outline number, and a style based on the title is a heading', async () => {
  const styles =
    '<text:outline-style><text:outline-level-style text:level="1" style:num-format="1" style:num-prefix="Leçon "/></text:outline-style>';
  const automatic = '<style:style style:name="P1" style:family="paragraph" style:parent-style-name="Title"/>';
  const body =
    '<text:p text:style-name="P1">Book</text:p><text:h text:outline-level="1">Eau</text:h><text:h text:outline-level="2">Pluie</text:h>';
  expect(await lines(body, { styles, automatic })).toEqual(['# Book', '# Leçon 1 Eau', '## Pluie']);
});

test('lists nest by their style, and carry on where they say so', async () => {
  const automatic =
    '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1"/><text:list-level-style-bullet text:level="2"/></text:list-style>';
  const body = `<text:list text:style-name="L">${item(`<text:p>a</text:p><text:list>${item('<text:p>b</text:p>')}</text:list>`)}</text:list>
    <text:p>text</text:p><text:list text:style-name="L" text:continue-numbering="true">${item('<text:p>c</text:p>')}</text:list>`;
  expect(await lines(body, { automatic })).toEqual(['1. a', '   - b', 'text', '2. c']);
});

test('styles, links, notes, frames and formulas are kept; deletions and comments are not', async () => {
  const automatic =
    '<style:style style:name="T" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>';
  const body = [
    '<text:tracked-changes><text:deletion><text:p>gone</text:p></text:deletion></text:tracked-changes>',
    '<text:p><text:span text:style-name="T">Bold</text:span><text:s/><text:a xlink:href="https://example.org">link</text:a>',
    '<text:note><text:note-citation>i</text:note-citation><text:note-body><text:p>Note</text:p></text:note-body></text:note>',
    '<office:annotation><text:p>Comment</text:p></office:annotation> <draw:frame><draw:object xlink:href="./Object 1"/><draw:image/></draw:frame>',
    '<draw:frame><draw:text-box><text:p>Boxed</text:p></draw:text-box></draw:frame><draw:frame><draw:image/><svg:desc>A delta</svg:desc></draw:frame></text:p>',
  ];
  const entries = {
    'Object 1/content.xml':
      '<math><semantics><mfrac><mi>a</mi><mi>b</mi></mfrac><annotation>a over b</annotation></semantics></math>',
  };
  expect(await lines(body.join(''), { automatic, entries })).toEqual([
    '**Bold** [link](https://example.org)[1] $\\frac{a}{b}$',
    'Boxed',
    '![A delta]()',
    '[1] Note',
  ]);
});

test('a table keeps its header and the columns of merged cells', async () => {
  const header = odfRow(
    `${odfCell('wide', 'table:number-columns-spanned="2"')}<table:covered-table-cell/>${odfCell('c')}`,
  );
  const body = odfTable(
    `<table:table-header-rows>${header}</table:table-header-rows>${odfRow(odfCell('a', 'table:number-columns-repeated="3"'))}`,
  );
  expect(await lines(body)).toEqual(['| wide |  | c |', '| --- | --- | --- |', '| a | a | a |']);
});

test('a time with no zone is read as UTC', async () => {
  expect(await parse('odt', buildOpenDocument('text', ''))).toMatchObject({
    title: 'Rivers',
    language: 'fr-FR',
    createdAt: '2024-03-01T08:00:00.000Z',
  });
});

test('a spreadsheet gives what its cells show, and its millions of empty cells cost nothing', async () => {
  const empty = odfCell('', 'table:number-columns-repeated="16000"');
  const rows = [
    odfRow(odfCell('Code') + odfCell('Flow') + empty),
    odfRow(
      odfCell('007', 'office:value="7"') + odfCell('', 'office:value-type="float" office:value="2.5"'),
      'table:number-rows-repeated="2"',
    ),
    odfRow(empty, 'table:number-rows-repeated="1000000000"'),
  ];
  expect(await markdownLines('ods', buildOpenDocument('spreadsheet', odfTable(rows.join(''))))).toEqual([
    '## Flows',
    '| Code | Flow |',
    '| --- | --- |',
    '| 007 | 2.5 |',
    '| 007 | 2.5 |',
  ]);
});

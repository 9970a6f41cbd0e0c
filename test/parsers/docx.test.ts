import { expect, test } from 'vitest';
import { buildDocx, cell, paragraph, part, run, styled, table } from '../builders/office.ts';
import { markdownLines, parse } from '../support/parse.ts';

const lines = (...docx: Parameters<typeof buildDocx>) => markdownLines('docx', buildDocx(...docx));
const style = (id: string, name: string, content = '') =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${content}</w:style>`;
const level = (index: number, format: string, text: string) =>
  `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const list = (id: number, levels: string) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
const inList = (id: number, index = 0) => `<w:numPr><w:ilvl w:val="${index}"/><w:numId w:val="${id}"/></w:numPr>`;

test('headings are found by built-in name, inheritance and outline level, whatever the style is called', async () => {
  const styles = [
    style('Titre1', 'heading 1'),
    style('a', 'درس', '<w:basedOn w:val="Titre1"/>'),
    style('b', 'Partie', '<w:pPr><w:outlineLvl w:val="2"/></w:pPr>'),
    style('c', 'TOC Heading', '<w:basedOn w:val="Titre1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr>'),
    style('loop', 'Loop', '<w:basedOn w:val="loop"/>'),
  ].join('');
  const body =
    ['Titre1', 'a', 'b', 'c', 'loop'].map((id) => styled(id, id)).join('') +
    paragraph('direct', '<w:outlineLvl w:val="1"/>');
  expect(await lines(body, { styles })).toEqual(['# Titre1', '# a', '### b', 'c', 'loop', '## direct']);
});

test('a heading shows the number that Word draws before it', async () => {
  const numbering = list(1, level(0, 'upperRoman', 'Chapitre %1') + level(1, 'decimal', '%1.%2'));
  const styles = [1, 2].map((n) => style(`h${n}`, `heading ${n}`, `<w:pPr>${inList(1, n - 1)}</w:pPr>`)).join('');
  const body = styled('h1', 'A') + styled('h2', 'B') + styled('h1', 'C') + styled('h2', 'D');
  expect(await lines(body, { styles, numbering })).toEqual([
    '# Chapitre I A',
    '## I.1 B',
    '# Chapitre II C',
    '## II.1 D',
  ]);
});

test('lists nest, carry on after a paragraph, and restart where they are told to', async () => {
  const restart =
    '<w:num w:numId="2"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>';
  const numbering = list(1, level(0, 'decimal', '%1.') + level(1, 'bullet', '•')) + restart;
  const body = [
    paragraph('a', inList(1)),
    paragraph('b', inList(1, 1)),
    paragraph('text'),
    paragraph('c', inList(1)),
    paragraph('text'),
    paragraph('d', inList(2)),
  ];
  expect(await lines(body.join(''), { numbering })).toEqual(['1. a', '   - b', 'text', '2. c', 'text', '1. d']);
});

test('list styles nest by their names, and lettered items keep their letters', async () => {
  const numbering =
    list(1, level(0, 'bullet', '•')) + list(2, level(0, 'decimal', '%1.')) + list(3, level(0, 'lowerLetter', '(%1)'));
  const styles = ['List Bullet', 'List Number 2', 'List Number 3']
    .map((name, i) => style(`s${i}`, name, `<w:pPr>${inList(i + 1)}</w:pPr>`))
    .join('');
  const body = ['s0', 's1', 's2', 's2', 's0'].map((id) => styled(id, 'x')).join('');
  expect(await lines(body, { styles, numbering })).toEqual(['- x', '  1. x', '     - (a) x', '     - (b) x', '- x']);
});

test('a typed bullet makes a list item, and a dash that opens dialogue does not', async () => {
  expect(await lines(paragraph('• Rain') + paragraph('– Bonjour'))).toEqual(['- Rain', '– Bonjour']);
});

test('merged cells keep their columns, and a nested table stays in its cell', async () => {
  const inner = table(cell('x') + cell('y'));
  const body = table(
    `<w:trPr><w:tblHeader/></w:trPr>${cell('wide', '<w:gridSpan w:val="2"/>')}${cell('c')}`,
    cell('tall', '<w:vMerge w:val="restart"/>') + cell('b') + cell(inner),
    cell('', '<w:vMerge/>') + cell('e') + cell('f'),
  );
  const [header, , , last] = await lines(body);
  expect([header, last]).toEqual(['| wide |  | c |', '|  | e | f |']);
  expect((await parse('docx', buildDocx(body))).blocks).toMatchObject([
    { rows: [{}, { cells: [{}, {}, { blocks: [{ type: 'table' }] }] }, {}] },
  ]);
});

test('runs keep their styles, symbols and exponents, and hidden text goes', async () => {
  const runs = [
    run('bold', '<w:b/>'),
    run(' not ', '<w:b w:val="0"/>'),
    run('code', '<w:rStyle w:val="v"/>'),
    run(' 10'),
    run('2', '<w:vertAlign w:val="superscript"/>'),
    run('secret', '<w:vanish/>'),
    '<w:r><w:sym w:font="Symbol" w:char="F070"/></w:r>',
  ];
  expect(await lines(paragraph(runs.join('')), { styles: style('v', 'Verbatim Char') })).toEqual([
    '**bold** not `code` 10²π',
  ]);
});

test('links come from relationships and from fields, whose instructions stay hidden', async () => {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = `${mark('begin')}<w:r><w:instrText> HYPERLINK "https://example.org/b" </w:instrText></w:r>${mark('separate')}${run('two')}${mark('end')}`;
  const body = paragraph(`<w:hyperlink r:id="link">${run('one')}</w:hyperlink>${run(' ')}${field}${run('.')}`);
  expect(await lines(body, { related: { link: ['hyperlink', 'https://example.org/a'] } })).toEqual([
    '[one](https://example.org/a) [two](https://example.org/b).',
  ]);
});

test('tracked insertions are kept; deleted text, paragraph ends and rows are not', async () => {
  const body = [
    paragraph(
      `${run('Kept ')}<w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:moveFrom>${run('moved')}</w:moveFrom>`,
      '<w:rPr><w:del/></w:rPr>',
    ),
    paragraph(`<w:ins>${run('and added')}</w:ins>`),
    table(`<w:trPr><w:del/></w:trPr>${cell('old')}${cell('row')}`),
  ];
  expect(await lines(body.join(''))).toEqual(['Kept and added']);
});

test('each chapter ends with its own footnotes', async () => {
  const cite = (id: number) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`;
  const footnotes = [5, 6].map((id) => `<w:footnote w:id="${id}">${paragraph(`Note ${id}`)}</w:footnote>`).join('');
  const body =
    styled('Heading1', 'One') +
    paragraph(run('a') + cite(6)) +
    styled('Heading1', run('Two') + cite(5)) +
    paragraph('b');
  expect(await lines(body, { footnotes })).toEqual(['# One', 'a[1]', '[1] Note 6', '# Two[2]', 'b', '[2] Note 5']);
});

test('a text box is read once, and a picture keeps its description', async () => {
  const box = `<w:txbxContent>${paragraph('Boxed')}</w:txbxContent>`;
  const picture =
    '<w:drawing><wp:inline><wp:docPr descr="A delta"/><a:graphic><a:graphicData><pic:pic/></a:graphicData></a:graphic></wp:inline></w:drawing>';
  const both = `<mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`;
  expect(await lines(paragraph(`${run('Anchor')}<w:r>${both}${picture}</w:r>`))).toEqual([
    'Anchor',
    'Boxed',
    '![A delta]()',
  ]);
});

test('quotations, code, content controls and equations are read', async () => {
  const math = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;
  const body = [
    styled('Quote', 'Said'),
    styled('SourceCode', 'if a:') + styled('SourceCode', '  b'),
    `<w:sdt><w:sdtContent>${paragraph('Filled in')}</w:sdtContent></w:sdt>`,
    paragraph(`<m:oMath><m:f><m:num>${math('a+b')}</m:num><m:den>${math('2')}</m:den></m:f></m:oMath>`),
  ];
  expect(await lines(body.join(''))).toEqual([
    '> Said',
    '```',
    'if a:',
    '  b',
    '```',
    'Filled in',
    '$$',
    '\\frac{a+b}{2}',
    '$$',
  ]);
});

test('an exponent in several runs is one exponent, and an equation alone in its paragraph is displayed', async () => {
  const raised = (text: string) => run(text, '<w:vertAlign w:val="superscript"/>');
  const math = (name: string, text: string) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
  const body = [
    paragraph(run('2') + raised('0') + raised('.') + raised('5') + run(' 1') + raised('e') + raised('r')),
    paragraph(`<m:oMath><m:f>${math('num', '1')}${math('den', '2')}</m:f><m:rad>${math('e', 'x')}</m:rad></m:oMath>`),
  ];
  expect(await lines(body.join(''))).toEqual(['2^(0.5) 1er', '$$', '\\frac{1}{2}\\sqrt{x}', '$$']);
});

test('embedded HTML is read in its place', async () => {
  const parts = {
    related: { chunk: ['aFChunk', 'chunk.html'] as [string, string] },
    entries: { 'word/chunk.html': '<h2>Inside</h2>' },
  };
  expect(await lines(`${paragraph('Before')}<w:altChunk r:id="chunk"/>`, parts)).toEqual(['Before', '## Inside']);
});

test('a page header is furniture, unless it is all that there is', async () => {
  const header = paragraph('Letterhead');
  expect(
    (await parse('docx', buildDocx(paragraph('Body'), { header }))).blocks.map(({ furniture }) => furniture),
  ).toEqual([true, undefined]);
  expect(await lines('', { header })).toEqual(['Letterhead']);
});

test("the language is that of most of the text, not the template's", async () => {
  const styles =
    '<w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="en-US" w:bidi="ar-SA"/></w:rPr></w:rPrDefault></w:docDefaults>';
  expect(
    await parse('docx', buildDocx(paragraph(run('PDF') + run('نهر السنغال', '<w:rtl/>')), { styles })),
  ).toMatchObject({
    title: 'Rivers',
    language: 'ar-SA',
    createdAt: '2024-03-01T08:00:00.000Z',
    modifiedAt: '2024-03-02T09:30:00.000Z',
  });
});

test('a document in UTF-16 reads the same', async () => {
  const xml = Buffer.from(`\ufeff${part('w:document', `<w:body>${paragraph('Été')}</w:body>`)}`, 'utf16le');
  expect(await lines('', { entries: { 'word/document.xml': xml } })).toEqual(['Été']);
});

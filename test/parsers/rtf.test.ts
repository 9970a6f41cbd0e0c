import { expect, test } from 'vitest';
import { markdownLines, parse } from '../support/parse.ts';

const HEADER = String.raw`\rtf1\ansi\ansicpg1252\deff0\deflang1036{\fonttbl{\f0 Arial;}{\f1\fcharset178 Arial;}{\f2\fcharset128 Mincho;}{\f3\fcharset2 Symbol;}}
{\stylesheet{\s1 Titre 1;}{\s2\sbasedon1 Mine;}{\s3\outlinelevel2 Part;}}{\*\generator Hidden;}`;
const lines = (body: string) => markdownLines('rtf', `{${HEADER}${body}}`);

test("bytes are read in their font's encoding, and Unicode without its stand-ins", async () => {
  const body = String.raw`\'e9t\'e9 {\f1 \'e4\'e5\'d1} {\f2 \'90\'ec} {\f3 p} \u8364\'80 {\uc2\u-10179??\u-8704??} \{x\}`;
  expect(await lines(body)).toEqual(['été نهر 川 π € 😀 {x}']);
});

test('headings come from style names, inheritance and outline levels', async () => {
  expect(await lines(String.raw`\s1 A\par\s2 B\par\s3 C\par\pard\outlinelevel1 D\par\pard E`)).toEqual([
    '# A',
    '# B',
    '### C',
    '## D',
    'E',
  ]);
});

test('lists are read from their drawn labels, or else from the list table', async () => {
  const drawn = String.raw`{\listtext 3.\tab}\ls9 a\par{\listtext\f3\'b7\tab}\ilvl1 b\par`;
  expect(await lines(drawn)).toEqual(['3. a', '   - b']);
  const tables = String.raw`{\*\listtable{\list{\listlevel\levelnfc0\levelstartat5}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}`;
  expect(await lines(String.raw`${tables}\ls1 a\par b\par`)).toEqual(['5. a', '6. b']);
});

test('tables keep their header, wide cells and nested tables', async () => {
  const body = String.raw`\trowd\trhdr\cellx200\cellx300\intbl wide\cell c\cell\row
\trowd\cellx100\cellx200\cellx300\pard\intbl a\cell b\cell\itap2 x\nestcell y\nestcell{\*\nesttableprops\trowd\cellx5\cellx9\nestrow}{\nonesttables\par}\itap1\cell\row\pard After`;
  expect((await lines(body))[0]).toBe('| wide |  | c |');
  expect((await parse('rtf', `{${HEADER}${body}}`)).blocks).toMatchObject([
    { rows: [{}, { cells: [{}, {}, { blocks: [{ type: 'table' }] }] }] },
    { type: 'paragraph' },
  ]);
});

test('a row that is never ended stops where the next is defined', async () => {
  const definition = String.raw`\trowd\cellx5\cellx9\intbl `;
  expect(
    (await lines(String.raw`${definition}a\cell b\cell${definition}c\cell d\cell${definition}\row`)).slice(2),
  ).toEqual(['| a | b |', '| c | d |']);
});

test('links, footnotes, text boxes and pictures are kept; deletions, headers and binary data are not', async () => {
  const body = String.raw`{\header Running\par}{\b Bold}{\deleted gone} {\field{\*\fldinst{HYPERLINK "https://example.org"}}{\fldrslt link}}{\super\chftn{\*\footnote\chftn Note}}
{\shp{\*\shpinst{\shptxt Boxed\par}}{\shprslt Boxed again}}{\*\shppict{\pict{\*\picprop{\sp{\sn wzDescription}{\sv A delta}}}\bin3 }}}}}{\nonshppict{\pict 00}}\par`;
  expect(await lines(body)).toEqual(['**Bold** [link](https://example.org)[1]', 'Boxed', '![A delta]()', '[1] Note']);
});

test('the title, language and dates are read', async () => {
  const document = await parse(
    'rtf',
    String.raw`{${HEADER}{\info{\title L'\'e9t\'e9}{\creatim\yr2024\mo3\dy1\hr8}}Text}`,
  );
  expect(document).toMatchObject({
    title: "L'été",
    language: 'fr-FR',
    createdAt: '2024-03-01T08:00:00.000Z',
    modifiedAt: null,
  });
});

test('a file that is cut short is refused', async () => {
  await expect(parse('rtf', `{${HEADER}Half a sen`)).rejects.toThrow(/cut short/);
});

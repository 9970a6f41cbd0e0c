import { expect, test } from 'vitest';
import { buildCompoundFile, join, padded, u16, u32 } from '../builders/archive.ts';
import { BOLD, buildDoc, DELETED, inList, STYLE, wordRow } from '../builders/word-97.ts';
import { markdownLines, parse } from '../support/parse.ts';

const lines = (...doc: Parameters<typeof buildDoc>) => markdownLines('doc', buildDoc(...doc));

test('headings are found by their built-in number and by inheritance, under any name', async () => {
  const runs = [
    { text: 'الأنهار\r', style: STYLE.heading },
    { text: 'Lakes\r', style: STYLE.derivedHeading },
    { text: 'Text\r' },
  ];
  expect(await lines(runs)).toEqual(['# الأنهار', '# Lakes', 'Text']);
});

test('lists nest and count', async () => {
  expect(await lines([0, 1, 0].map((level, i) => ({ text: `Item ${i}\r`, paragraph: inList(level) })))).toEqual([
    '1. Item 0',
    '   - Item 1',
    '2. Item 2',
  ]);
});

test('a wide cell leaves the columns after it in place, and an empty cell does not end its row', async () => {
  const runs = [
    ...wordRow(['wide', 'c'], [0, 200, 300]),
    ...wordRow(['a', '', 'f'], [0, 100, 200, 300]),
    { text: 'After\r' },
  ];
  expect((await lines(runs)).slice(2)).toEqual(['| wide |  | c |', '| a |  | f |', 'After']);
});

test('bold, links and footnotes are kept, and tracked deletions are not', async () => {
  const runs = [
    { text: 'Bold', characters: BOLD },
    { text: ' gone', characters: DELETED },
    { text: ' \x13HYPERLINK "https://example.org"\x14link\x15.\x02\r' },
  ];
  expect(await lines(runs, ['A note'])).toEqual(['**Bold** [link](https://example.org).[1]', '[1] A note']);
});

test('the language is read from its Windows number', async () => {
  expect((await parse('doc', buildDoc([{ text: 'Eau\r' }]))).language).toBe('fr-FR');
});

test('a Word 95 document gives its paragraphs', async () => {
  const text = Buffer.from('Le fleuve déborde en été.\r\x13PAGE\x141\x15\r', 'latin1');
  const header = join(padded(u16(0xa5dc, 0x68), 0x18), padded(u32(0x100), 0x1c), u32(text.length));
  expect(await markdownLines('doc', buildCompoundFile({ WordDocument: join(padded(header, 0x100), text) }))).toEqual([
    'Le fleuve déborde en été.',
    '1',
  ]);
});

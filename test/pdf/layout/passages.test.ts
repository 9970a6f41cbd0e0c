import { describe, expect, it } from 'vitest';
import { plainText } from '../../../src/document/plain-text.ts';
import { across, blocksOf, markdownOf, PROSE, stack } from '../../builders/layout.ts';

const PARAGRAPH = PROSE.join(' ');

describe('paragraphs', () => {
  it('parts the turns of a dialogue where one fills its line', async () => {
    const turns = ['Amina: Have you ever walked along the river as far as the old dam?', 'Omar: Not yet.'];
    expect(await markdownOf({ texts: stack(100, turns) })).toBe(turns.join('\n\n'));
  });

  it('joins wrapped lines, and parts paragraphs at a gap or a short last line', async () => {
    const texts = [...stack(100, [...PROSE, ...PROSE]), ...stack(205, PROSE)];
    expect(await markdownOf({ texts })).toBe([PARAGRAPH, PARAGRAPH, PARAGRAPH].join('\n\n'));
  });

  it('mends a word broken at a line end, and keeps the hyphen of a compound', async () => {
    const texts = stack(100, [
      'A well-known road leads out of the town towards the distant moun-',
      'tains, and every traveller who takes it soon passes by another well-',
      'known place, where the guide always turns around to ask us: voulez-',
      'vous continuer ?',
    ]);
    expect(await markdownOf({ texts })).toMatch(/distant mountains, .* another well-known place, .* voulez-vous/);
  });

  it('joins the loosely spaced lines of an Arabic paragraph', async () => {
    const line = 'يجري النهر من المرتفعات نحو الشمال في واد واسع يزرع فيه الفلاحون';
    const right = { x: 520, align: 'right' } as const;
    const loose = [line, line, 'منذ ألف سنة.'].map((text, index) => ({ text, y: 250 + 26 * index, ...right }));
    const markdown = await markdownOf({ texts: [...stack(100, [...Array(5).fill(line), 'الأرز.'], right), ...loose] });
    expect(markdown.split('\n\n').slice(1)).toEqual([`${line} ${line} منذ ألف سنة.`]);
  });

  it('keeps the lines of an address', async () => {
    const texts = [...stack(100, ['School of the Dunes', 'Route de Rosso', 'Nouakchott']), ...stack(200, PROSE)];
    expect(await markdownOf({ texts })).toContain('School of the Dunes  \nRoute de Rosso  \nNouakchott');
  });

  it('runs a paragraph on over a page break, past its footnote', async () => {
    const note = { text: '1 Measured at the mouth.', y: 760, size: 9 };
    const blocks = await blocksOf([
      { texts: [...stack(700, PROSE.slice(0, 2)), note], rules: [across(748, 72, 200)] },
      { texts: stack(100, PROSE.slice(2)) },
    ]);
    expect(blocks.map((block) => plainText([block]))).toEqual([PARAGRAPH, note.text]);
    expect(blocks[0].place).toMatchObject({ page: 1, lastPage: 2, box: { left: expect.closeTo(72, 0) } });
  });

  it('joins a large initial to its word', async () => {
    const texts = [
      { text: 'T', y: 115, size: 34 },
      ...stack(100, [PROSE[0].slice(1), PROSE[1]], { x: 96 }),
      ...stack(130, PROSE.slice(2)),
    ];
    expect(await markdownOf({ texts })).toBe(PARAGRAPH);
  });

  it('keeps bold, italic and links', async () => {
    const texts = [
      { text: 'A', x: 72, y: 100 },
      { text: 'delta', x: 84, y: 100, bold: true },
      { text: 'is', x: 116, y: 100 },
      { text: 'flat', x: 128, y: 100, italic: true },
      { text: 'land.', x: 148, y: 100 },
    ];
    const links = [{ box: { left: 147, right: 176, top: 88, bottom: 104 }, target: { url: 'https://example.org/' } }];
    expect(await markdownOf({ texts, links })).toBe('A **delta** is *flat* [land](https://example.org/).');
  });
});

describe('headings', () => {
  const page = (...headings) => ({
    texts: headings.flatMap((style, index) => [{ y: 100 + 120 * index, ...style }, ...stack(130 + 120 * index, PROSE)]),
  });

  it('gives a size one level on every page, with bold and coloured labels below the sizes', async () => {
    const markdown = await markdownOf(
      page({ text: 'Water', size: 24 }, { text: 'Rivers', size: 16 }),
      page({ text: 'Seas', size: 16 }, { text: '1. Tides', bold: true }, { text: 'Exercise:', colour: 0xff0000 }),
    );
    expect(markdown.match(/^#.*/gm)).toEqual(['# Water', '## Rivers', '## Seas', '### 1. Tides', '### Exercise:']);
  });

  it('makes one heading of a lesson’s marker and its title', async () => {
    const texts = [{ text: 'Lesson 3', y: 80, size: 15 }, { text: 'Rivers', y: 115, size: 22 }, ...stack(150, PROSE)];
    expect(await markdownOf({ texts })).toBe(`# Lesson 3 Rivers\n\n${PARAGRAPH}`);
  });

  it('knows a section by its number alone, and takes no price for a heading', async () => {
    const markdown = await markdownOf(page({ text: '3.1 Rivers' }, { text: 'Total £10.20', size: 16 }));
    expect(markdown.match(/^#.*/gm)).toEqual(['## 3.1 Rivers']);
  });

  it('takes a sentence on a banner for a heading', async () => {
    const text = 'I learn how to describe a river and its banks.';
    const fills = [{ box: { left: 60, top: 75, right: 535, bottom: 110 }, colour: 0xaa0022 }];
    const texts = [{ text, y: 100, size: 16, bold: true, colour: 0xffffff }, ...stack(150, PROSE)];
    expect(await markdownOf({ fills, texts })).toBe(`# ${text}\n\n${PARAGRAPH}`);
  });

  it('makes one heading of a centred title that breaks after a colon', async () => {
    const title = ['Our rivers:', 'In danger!'].map((text, i) => ({ text, y: 80 + 30 * i, size: 26, align: 'centre' }));
    expect(await markdownOf({ texts: [...title, ...stack(150, PROSE)] })).toBe(
      `# Our rivers: In danger!\n\n${PARAGRAPH}`,
    );
  });

  it("takes a diagram's large labels for no headings", async () => {
    const label = (text, x, y) => ({ text, x, y, size: 16, bold: true });
    const texts = [...stack(100, PROSE), label('Source', 100, 352), label('Mouth', 352, 352), label('Peak', 230, 196)];
    const markdown = await markdownOf({ texts, raw: '1 0 0 rg 150 492 m 350 492 l 250 642 l f' });
    expect(markdown).toContain('Peak');
    expect(markdown).not.toContain('#');
  });

  it('takes a bold sentence for no heading', async () => {
    expect(await markdownOf(page({ text: 'Never swim in the river alone.', bold: true }))).not.toContain('#');
  });
});

describe('lists and code', () => {
  it('keeps a small exercise beside a picture a list, with the numbers before its blanks', async () => {
    const texts = [
      ...stack(100, PROSE),
      ...stack(620, ['1. What is ________?', '2. ________? It is milk.'], { x: 330, size: 10 }),
    ];
    const markdown = await markdownOf({ texts, images: [{ box: { left: 72, top: 560, right: 290, bottom: 700 } }] });
    expect(markdown).toMatch(/^1\. What is …\?\n2\. …\? It is milk\.$/m);
  });

  it('knows a dash that its font does not name by its shape', async () => {
    const mapping = (letters) => (letters === '-' ? null : letters);
    const texts = ['Sand', 'Clay'].flatMap((text, i) => [
      { text: '-', x: 72, y: 200 + 16 * i, mapping },
      { text, x: 98, y: 200 + 16 * i },
    ]);
    expect(await markdownOf({ texts: [...stack(100, PROSE), ...texts] })).toContain('- Sand\n- Clay');
  });

  it('nests items by their indent and keeps their printed numbers', async () => {
    const texts = [
      ...stack(100, ['3. Gather the tools.']),
      ...stack(115, ['• a spade', '• a sieve'], { x: 95 }),
      ...stack(145, ['4. Dig.']),
      ...stack(160, ['a) Go slowly.'], { x: 95 }),
    ];
    expect(await markdownOf({ texts })).toBe(
      '3. Gather the tools.\n   - a spade\n   - a sieve\n4. Dig.\n   - a) Go slowly.',
    );
  });

  it('keeps an indented paragraph in its item', async () => {
    const texts = [
      ...stack(100, ['1. Who can do without tins?']),
      ...stack(115, ['Why?'], { x: 90 }),
      ...stack(130, ['2. Who cannot?', 'Discuss.']),
    ];
    expect(await markdownOf({ texts: [...texts, ...stack(200, PROSE)] })).toContain(
      '1. Who can do without tins?\n\n   Why?\n2. Who cannot?\n\nDiscuss.',
    );
  });

  it('takes a drawn square for a bullet, and dashes after its colon for its items', async () => {
    const texts = [
      ...stack(100, ['Gather the tools:'], { x: 84 }),
      ...stack(115, ['- a spade', '- a sieve']),
      ...stack(145, ['Dig slowly'], { x: 84 }),
      ...stack(200, ['A'], { x: 84 }),
    ];
    const fills = [94, 139, 194].map((top) => ({ box: { left: 72, right: 76, top, bottom: top + 4 }, colour: 0 }));
    expect(await markdownOf({ texts, fills })).toBe('- Gather the tools:\n  - a spade\n  - a sieve\n- Dig slowly\n\nA');
  });

  it('joins a listing over a page break, with its indents, where the margin moves', async () => {
    const code = ['def area(r):', '    square = r * r', '    return 3.14 * square'];
    const markdown = await markdownOf(
      { texts: [...stack(640, PROSE), ...stack(700, code.slice(0, 2), { monospace: true })] },
      { texts: [...stack(100, code.slice(2), { monospace: true, x: 97 }), ...stack(140, PROSE, { x: 97 })] },
    );
    expect(markdown).toContain(['```', ...code, '```'].join('\n'));
  });

  it('reads an Arabic list from the right', async () => {
    const texts = [
      ...stack(100, ['١- اقرأ النص جيدا.', '٢- أجب عن الأسئلة.'], { x: 520, align: 'right', direction: 'rtl' }),
    ];
    expect(await markdownOf({ texts })).toBe('1. اقرأ النص جيدا.\n2. أجب عن الأسئلة.');
  });

  it('takes bare numbers for a list only where they count', async () => {
    expect(await markdownOf({ texts: stack(100, ['1 Read the text.', '2 Give it a title.']) })).toBe(
      '1. Read the text.\n2. Give it a title.',
    );
    expect(await markdownOf({ texts: stack(100, ['12 March, Atar.', '3 April, Kiffa.']) })).toBe(
      '12 March, Atar.\n\n3 April, Kiffa.',
    );
  });

  it('takes a one-letter word that a sentence wraps to for no bullet', async () => {
    const lines = ['Se puede cruzar el río en barca durante todos los meses del año', 'o a pie en verano.'];
    expect(await markdownOf({ texts: stack(100, lines) })).toBe(lines.join(' '));
  });

  it('takes a number that a sentence wraps to for no item', async () => {
    const lines = ['The first bridge over the river was built of stone and wood in the year', '987. It still stands.'];
    expect(await markdownOf({ texts: stack(100, lines) })).toBe(lines.join(' '));
  });

  it('reads no columns into a listing', async () => {
    const code = ['make --first      \\', '     --second     \\', '     --third      \\', '     --last', 'ls', 'pwd'];
    expect(await markdownOf({ texts: stack(100, code, { monospace: true }) })).toBe(['```', ...code, '```'].join('\n'));
  });

  it('keeps a listing’s indents and blank lines', async () => {
    const code = ['def area(r):', '    return 3.14 * r * r', '', 'print(area(2))'];
    const texts = [...stack(100, PROSE), ...stack(160, code, { monospace: true })];
    expect(await markdownOf({ texts })).toBe([PARAGRAPH, '', '```', ...code, '```'].join('\n'));
  });
});

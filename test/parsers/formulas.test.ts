import { describe, expect, test } from 'vitest';
import { chunkBlocks } from '../../src/document/chunk-blocks.ts';
import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { placedWordsOf, wordsOf } from '../../src/document/search/words.ts';
import { buildDocx, paragraph } from '../builders/office.ts';
import { parse } from '../support/parse.ts';

const tex = String.raw;
const formulaOf = async (format, file) => (await parse(format, file)).blocks[0].code;

describe('MathML', () => {
  const cells = (...rows) =>
    rows.map((row) => `<mtr>${[...row].map((one) => `<mtd><mi>${one}</mi></mtd>`).join('')}</mtr>`);
  test.each([
    ['<mn>3</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>', tex`3\frac{1}{2}`],
    ['<msup><mi>x</mi><mrow><mi>n</mi><mo>−</mo><mn>1</mn></mrow></msup>', 'x^{n-1}'],
    ['<msup><msup><mi>x</mi><mn>2</mn></msup><mn>3</mn></msup>', '{x^2}^3'],
    ['<mroot><mi>α</mi><mn>3</mn></mroot><mo>≤</mo><mi>b</mi>', tex`\sqrt[3]{\alpha}\le b`],
    ['<mover><mi>z</mi><mo>¯</mo></mover><mo>∈</mo><mi mathvariant="double-struck">C</mi>', tex`\bar{z}\in\mathbb{C}`],
    ['<munder><mi>lim</mi><mi>n</mi></munder><mi>sin</mi><mo>&#x2061;</mo><mi>x</mi>', tex`\lim_n\sin x`],
    [
      `<mo>(</mo><mtable>${cells('ab', 'cd').join('')}</mtable><mo>)</mo>`,
      tex`\begin{pmatrix}a & b \\ c & d\end{pmatrix}`,
    ],
    [
      '<mfenced><mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac></mfenced>',
      tex`\left(\genfrac{}{}{0pt}{}{n}{k}\right)`,
    ],
    ['<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>', '{}_6^{14}C'],
    ['<mn>5</mn><mo>%</mo><mtext>of {it}</mtext>', tex`5\%\text{of \{it\}}`],
  ])('%s', async (mathml, latex) => {
    expect(await formulaOf('html', `<math>${mathml}</math>`)).toBe(latex);
  });
});

describe("Word's equations", () => {
  const part = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
  const sign = (owner, name, value) => `<m:${owner}Pr><m:${name} m:val="${value}"/></m:${owner}Pr>`;
  test.each([
    [
      `<m:nary>${sign('nary', 'chr', '∑')}${part('sub', 'k=1')}${part('sup', 'n')}${part('e', 'k')}</m:nary>`,
      tex`\sum_{k=1}^nk`,
    ],
    [`<m:acc>${sign('acc', 'chr', '\u20d7')}${part('e', 'AB')}</m:acc>`, tex`\overrightarrow{AB}`],
    [`<m:bar>${sign('bar', 'pos', 'top')}${part('e', 'z')}</m:bar>`, tex`\bar{z}`],
    [
      `<m:d><m:dPr><m:begChr m:val="{"/><m:endChr m:val=""/></m:dPr><m:e><m:eqArr>${part('e', 'x&amp;=1')}${part('e', 'y&amp;=2')}</m:eqArr></m:e></m:d>`,
      tex`\begin{cases}x=1 \\ y=2\end{cases}`,
    ],
  ])('%s', async (equation, latex) => {
    expect(await formulaOf('docx', buildDocx(paragraph(`<m:oMath>${equation}</m:oMath>`)))).toBe(latex);
  });
});

describe('dollar signs', () => {
  test.each(['It costs $5, or $10 with tax.', tex`So $a_1*b_2 \le c$ costs \$5.`, tex`Not \$x\$ here.`, '$$\na+b\n$$'])(
    'come back from Markdown as they went in: %s',
    async (markdown) => {
      expect(renderMarkdown((await parse('md', markdown)).blocks)).toBe(`${markdown}\n`);
    },
  );

  test('a formula is marked among the inlines, and stays apart from a digit and from another', async () => {
    const { blocks } = await parse('html', 'So <math><mi>x</mi></math><math><mi>y</mi></math>2');
    expect(blocks[0].inlines[1]).toEqual({ type: 'code', text: 'x', style: {}, math: true });
    expect(renderMarkdown(blocks)).toBe('So $x$ $y$ 2\n');
  });
});

test('a chunk never ends inside a formula', async () => {
  const [short, long] = ['a. b + c', 'x. y + '.repeat(80).concat('z')];
  const markdown = `${`Now $${short}$ holds `.repeat(60)}$${long}$ too.\n\n$$${long}$$\n\n- $${long}$`;
  const texts = chunkBlocks((await parse('md', markdown)).blocks, { size: 200 }).map(({ text }) => text);
  const count = (latex) => texts.reduce((sum, text) => sum + text.split(latex).length - 1, 0);
  expect([count(`$${short}$`), count(long)]).toEqual([60, 3]);
  expect(texts.filter((text) => text.length > 200)).toHaveLength(3);
});

test('search sees the letters, numbers and functions of a formula, and none of its commands', () => {
  const text = tex`$\frac{\alpha}{12}\le\sin x\begin{cases}y\end{cases}$ C:\Users`;
  expect(wordsOf(text)).toEqual(['α', '12', 'sin', 'x', 'y', 'C', 'Users']);
  expect(placedWordsOf(text)[0]).toEqual({ text: 'α', start: 7, end: 13 });
});

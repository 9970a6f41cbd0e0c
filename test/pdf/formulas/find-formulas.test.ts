import { describe, expect, it } from 'vitest';
import { showsFormula } from '../../../src/document/figure.ts';
import { renderMarkdown } from '../../../src/document/markdown/render-markdown.ts';
import { extractFigures } from '../../../src/pdf/figures/extract-figures.ts';
import { NEGATION, typefaceOf } from '../../../src/pdf/formulas/font-codes.ts';
import { findFurniture } from '../../../src/pdf/furniture/find-furniture.ts';
import { layOut } from '../../../src/pdf/layout/lay-out.ts';
import { across, down, markdownOf, PROSE, stack } from '../../builders/layout.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';

const tex = String.raw;
const at = (x, y, text, size = 12) => ({ text, x, y, size });
const centred = (x, y, text, size = 12) => ({ ...at(x, y, text, size), align: 'centre' });
const displayed = (latex) => `$$\n${latex}\n$$`;
/** Strokes a path through points that are measured from the top of an A4 page. */
const stroke = (...points) =>
  `0.5 w ${points.map(([x, y], index) => `${x} ${841.89 - y} ${index ? 'l' : 'm'}`).join(' ')} S`;

describe('a formula is rebuilt from its glyphs and strokes', () => {
  it('a fraction, in its sentence', async () => {
    const texts = [
      at(72, 100, 'The area is'),
      centred(150, 92, 'a + b'),
      centred(150, 109, '2'),
      at(169, 100, 'times the height.'),
    ];
    expect(await markdownOf({ texts, rules: [across(96.5, 135, 165)] })).toBe(
      tex`The area is $\frac{a+b}{2}$ times the height.`,
    );
  });

  it('an absolute value, a drawn root and its exponents', async () => {
    const texts = [
      at(102, 100, 'z'),
      at(114, 100, '='),
      at(134, 100, 'x'),
      at(140, 95, '2', 7),
      at(146, 100, '+ y'),
      at(162.5, 95, '2', 7),
    ];
    const rules = [down(100.5, 90, 103), down(109.5, 90, 103)];
    const raw = stroke([125, 97], [126.5, 96], [129, 103], [132.5, 88], [168, 88]);
    expect(await markdownOf({ texts, rules, raw })).toBe(displayed(tex`|z|=\sqrt{x^2+y^2}`));
  });

  it("a conjugate's bar, within a fraction", async () => {
    const texts = [at(100, 100, 'u ='), centred(128, 92, '1'), centred(128, 110, 'z')];
    const rules = [across(96.5, 123, 133), across(101.5, 125, 131)];
    expect(await markdownOf({ texts, rules })).toBe(displayed(tex`u=\frac{1}{\bar{z}}`));
  });

  it('a limit, and an index', async () => {
    const texts = [
      centred(110, 100, 'lim'),
      centred(110, 108, 'n→∞', 7),
      at(123, 100, 'u'),
      at(129.7, 103, 'n', 7),
      at(137, 100, '= 0'),
    ];
    expect(await markdownOf({ texts })).toBe(displayed(tex`\lim_{n\to\infty}u_n=0`));
  });

  it('a determinant', async () => {
    const texts = [at(78, 100, 'D ='), at(104, 92, 'a'), at(124, 92, 'b'), at(104, 108, 'c'), at(124, 108, 'd')];
    const rules = [down(102, 81, 112), down(132.5, 81, 112)];
    expect(await markdownOf({ texts, rules })).toBe(displayed(tex`D=\begin{vmatrix}a & b \\ c & d\end{vmatrix}`));
  });

  it("without the sentence's words, brackets and stops", async () => {
    expect(await markdownOf({ texts: ['Donc on a x = 2 (car y < 3), et f(x) = sin x.'] })).toBe(
      tex`Donc on a $x=2$ (car $y<3$), et $f(x)=\sin x$.`,
    );
  });
});

it('prose stays prose, on a page that has formulas', async () => {
  const lines = [
    'It costs $5, or 12,50 € + tax.',
    'See example.org/?id=3 for C++ and TVA = 20.',
    'Write to <ali@example.org> today.',
  ];
  const texts = [
    ...stack(100, lines),
    at(72, 160, 'Le 1'),
    at(95.4, 156, 'er', 7),
    at(105, 160, 'jour'),
    at(125.3, 156, '2', 7),
    at(72, 200, 'So x = 1.'),
  ];
  const markdown = await markdownOf({ texts, rules: [across(101.5, 72, 112)] });
  expect(markdown.match(/\$[^$\n]+\$/g)).toEqual(['$x=1$']);
  expect(markdown).toContain('Le 1er jour²');
});

it('a formula with a stroke that it cannot account for is kept as a picture, after its gap', async () => {
  const texts = [...stack(100, PROSE), at(72, 170, 'Hence u = 2v holds.')];
  const bytes = await buildPdf({ pages: [{ texts, raw: stroke([110, 160], [113, 162], [116, 160]) }] });
  const pages = await pagesOf(bytes);
  const laidOut = layOut(pages, { furniture: findFurniture(pages) });
  const { blocks, figures } = await withPdf(bytes, (file) => extractFigures(file, pages, laidOut));
  expect(renderMarkdown(blocks)).toContain('Hence […] holds.\n\n![](page-1-formula-1.png)');
  expect(figures.map(showsFormula)).toEqual([true]);
});

describe('a bitmap font that only numbers its glyphs', () => {
  const GLYPHS = {
    equals: '0 14 53 5 re 0 34 53 5 re f',
    plus: '0 24 53 5 re 24 0 5 53 re f',
    other: '0 0 53 8 re 0 0 8 53 re 24 24 29 29 re f',
  };
  const markdownWith = async (code) => {
    const raw = `BT /Signs 12 Tf 110 741.89 Td <00> Tj 20 0 Td <0${code}> Tj ET`;
    const texts = [
      at(72, 70, 'It follows that n = 2, and so:'),
      at(100, 100, 'u'),
      at(120, 100, 'v'),
      at(140, 100, '1'),
    ];
    const amend = (document) => {
      const { context } = document;
      const drawn = Object.entries(GLYPHS).map(([name, paths]) => [
        name,
        context.register(context.stream(`56 0 0 0 53 53 d1 ${paths}`)),
      ]);
      const font = context.obj({
        Type: 'Font',
        Subtype: 'Type3',
        FontBBox: [0, 0, 53, 53],
        FontMatrix: [0.01, 0, 0, 0.01, 0, 0],
        CharProcs: Object.fromEntries(drawn.map(([, stream], at) => [`g${at}`, stream])),
        Encoding: { Differences: [0, 'g0', 'g1', 'g2'] },
        FirstChar: 0,
        LastChar: 2,
        Widths: [56, 56, 56],
      });
      document.getPage(0).node.setFontDictionary(context.obj('Signs'), context.register(font));
    };
    const pages = await pagesOf(await buildPdf({ pages: [{ texts, raw }], amend }));
    return renderMarkdown(layOut(pages, { furniture: findFurniture(pages) }));
  };

  it('has its signs told from their pictures', async () => {
    expect(await markdownWith(1)).toContain(displayed('u=v+1'));
  });

  it('leaves a gap where a picture is of no known sign', async () => {
    expect(await markdownWith(2)).toMatch(/\n\[…\]\n/);
  });
});

it.each([
  ['CambriaMath', 1878, '𝑧𝑧', 'z'],
  ['Cambria Math', 3404, ' ', '='],
  ['Cambria Math', 133, '…', '…'],
  ['SymbolMT', 163, '\uf0a3', '≤'],
  ['SymbolMT', 183, '\uf0f6', '⎞'],
  ['CMEX10', 88, 'X', '∑'],
  ['CMSY10', 112, '', '√'],
  ['CMSY10', 54, '6', NEGATION],
  ['MSBM10', 82, 'R', 'ℝ'],
  ['CambriaMath', 7000, ' ', ''],
])('in %s, code %i, named "%s", shows "%s"', (font, code, text, sign) => {
  expect(typefaceOf(font).signOf(code, text)).toBe(sign);
});

import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { renderMarkdown, streamMarkdown } from '../../../src/document/markdown/render-markdown.ts';
import { plainText } from '../../../src/document/plain-text.ts';
import { awkwardBlocks } from '../../builders/awkward-blocks.ts';
import { heading, item, paragraph, table, text } from '../../builders/blocks.ts';

const reader = new MarkdownIt({ html: true });
reader.validateLink = () => true;

const tokensOf = (markdown) => reader.parse(markdown, {}).flatMap((token) => token.children ?? [token]);
const bare = (string) => string.replace(/\s/g, '');

describe('renderMarkdown', () => {
  it('gives an independent reader back the same text, with no HTML and no script link', () => {
    fc.assert(
      fc.property(awkwardBlocks, (document) => {
        const tokens = tokensOf(renderMarkdown(document)).filter((token) => token.content !== '<br>');
        expect(bare(tokens.map((token) => token.content).join(''))).toBe(bare(plainText(document)));
        expect(tokens.filter((token) => /^(html|image|hr)/.test(token.type))).toEqual([]);
        for (const link of tokens.filter((token) => token.type === 'link_open')) {
          expect(new URL(link.attrGet('href'), 'https://example.org').protocol).toBe('https:');
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('leaves ordinary prose as it is', () => {
    const prose = 'See [1] (p. 4): 2 * 3 < 7, snake_case, R&D, C:\\data, a | b, #1 and 50% off!';
    expect(renderMarkdown([paragraph(prose)])).toBe(`${prose}\n`);
  });

  it('keeps styles valid beside spaces and punctuation', () => {
    const styled = paragraph(text('Note: ', { bold: true }), 'l’', text('eau,', { italic: true }), 'ici');
    expect(renderMarkdown([styled])).toBe('**Note:** l’*eau*,ici\n');
  });

  it('nests and numbers lists', () => {
    const list = [
      item('one', { ordered: true }),
      item('deep', { level: 2 }),
      item('two', { ordered: true }),
      item('nine', { ordered: true, number: 9 }),
      item('ten', { ordered: true }),
    ];
    expect(renderMarkdown(list)).toBe('1. one\n   - deep\n2. two\n9. nine\n10. ten\n');
  });

  it('keeps a list that starts again apart from the one before', () => {
    const markdown = renderMarkdown([1, 2, 1, 2, 2].map((number) => item('a', { ordered: true, number })));
    expect(markdown).toBe('1. a\n2. a\n1) a\n2) a\n2. a\n');
    expect(tokensOf(markdown).filter((token) => token.type === 'ordered_list_open')).toHaveLength(3);
  });

  it('writes the blocks of a cell as its lines', () => {
    const cell = { blocks: [paragraph('a|b'), item('c'), table([['d', 'e']])] };
    const markdown = renderMarkdown([{ type: 'table', rows: [{ isHeader: false, cells: [cell] }] }]);
    expect(markdown).toBe('|  |\n| --- |\n| a\\|b<br>- c<br>d; e |\n');
  });

  it('shows an image by its source, or by its description where the source is unsafe', () => {
    const image = (src) => renderMarkdown([{ type: 'image', alt: 'A [map]', title: 'The "Nile"', src }]);
    expect(image('a map.png')).toBe('![A \\[map\\]](a%20map.png "The \\"Nile\\"")\n');
    expect(image('javascript:alert(1)')).toBe('![A \\[map\\]]()\n');
  });

  it('leaves furniture out', () => {
    expect(renderMarkdown([{ ...paragraph('12'), furniture: true }, heading(2, 'Rivers')])).toBe('## Rivers\n');
  });

  it('streams a long table in pieces that join to the whole', () => {
    const long = [table(Array.from({ length: 10_000 }, (_, row) => [`row ${row}`, 'value']))];
    const pieces = [...streamMarkdown(long)];
    expect(pieces.length).toBeGreaterThan(2);
    expect(tokensOf(pieces.join('')).filter((token) => token.type === 'tr_open')).toHaveLength(10_000);
  });
});

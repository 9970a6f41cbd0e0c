import { expect, it } from 'vitest';
import { findHighlights, snippetOf } from '../../../src/document/search/highlight.ts';

const marked = (text: string, query: string) =>
  findHighlights(text, 'en', query.split(' ')).map(({ start, end }) => text.slice(start, end));

it('marks a phrase whole, and stop words only inside it', () => {
  expect(marked('The edge of the sea, and the seas of the world.', 'edge of the sea')).toEqual([
    'edge of the sea',
    'seas',
  ]);
});

it("reads through a link's target", () => {
  expect(marked('the [deep](https://example.org/sea) sea', 'deep sea')).toEqual(['deep](https://example.org/sea) sea']);
});

it('cuts a snippet of whole words where the matches are thickest', () => {
  const text = `rain ${'dry words '.repeat(30)}rain and more rain ${'dry words '.repeat(30)}`;
  const parts = snippetOf(text, findHighlights(text, 'en', ['rain']), 40);
  expect(parts.map((part) => (part.matched ? `[${part.text}]` : part.text)).join('')).toBe(
    'dry words [rain] and more [rain] dry words dry ',
  );
});

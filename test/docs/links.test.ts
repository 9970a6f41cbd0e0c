import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES, tokensOf } from './examples.ts';

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !URL.canParse(link));

const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, i, tokens) => tokens[i - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

it.each(PAGES)('each link in %s leads to a file, and to a heading in it', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('the README leads to every page of the manual', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.filter((page) => page.startsWith('docs/'))));
});

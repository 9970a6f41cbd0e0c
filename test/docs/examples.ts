import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...['docs', 'schema'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  ),
];

export const tokensOf = (page: string) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});

export type Example = ReturnType<typeof examplesOf>[number];

/** A page's fenced blocks. The `tag` is the word after the language: docs/contributing.md says what each means. */
export function examplesOf(page: string) {
  return tokensOf(page)
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => {
      const [language, tag] = info.split(' ');
      return { language, tag, code: content, place: `${page}:${map[0] + 1}` };
    });
}

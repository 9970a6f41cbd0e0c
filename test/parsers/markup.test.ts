import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/document/plain-text.ts';
import { buildEpub } from '../builders/epub.ts';
import { markdownLines, parse, parseTextIn } from '../support/parse.ts';

describe('HTML', () => {
  const lines = (html: string) => markdownLines('html', html);

  test('white space collapses, and styles come from tags and from the style attribute', async () => {
    const html =
      '<p>A \n <b> bold </b> <span style="font-style: italic">word</span>, <a href="/x"><code>f()</code></a><br> H<sub>2</sub>O &amp; more';
    expect(await lines(html)).toEqual(['A **bold** *word*, [`f()`](/x)', 'H₂O & more']);
  });

  test('lists nest however they are written, and keep their numbers', async () => {
    expect(await lines('<ol start="3"><li>a<ul><li>b</ul><li value="9"><p>c</li><ul><li>d</ul></ol>')).toEqual([
      '3. a',
      '   - b',
      '9. c',
      '   - d',
    ]);
  });

  test('lettered items keep their letters, and one list does not run on into the next', async () => {
    const html =
      '<ol type=a><li>x<li>y<ol style="list-style-type: upper-roman" start=4><li>z</ol></ol><ol><li>p</ol><ol><li>q</ol>';
    expect(await lines(html)).toEqual(['- a. x', '- b. y', '  - IV. z', '1. p', '1) q']);
  });

  test('cells that span rows and columns leave the others in place, closed or not', async () => {
    const html =
      '<table><caption>Flows</caption><tr><th>a<th colspan="2">b<tr><td rowspan="2"><font>c<td>d<td>e<tr><td>f<td>g</table>';
    expect(await lines(html)).toEqual([
      'Flows',
      '| a | b |  |',
      '| --- | --- | --- |',
      '| c | d | e |',
      '|  | f | g |',
    ]);
  });

  test('tags that are never closed, closed too early or closed twice read as in a browser', async () => {
    expect(await lines('<p><font size=2>line'.repeat(500))).toHaveLength(500);
    expect(await lines('<font>word '.repeat(500))).toHaveLength(1);
    expect(await lines('<h2>a</h3><i><p>b</i> c</p></div><table><form><td>d<td>e</form></table>')).toEqual([
      '## a',
      '*b c*',
      '|  |  |',
      '| --- | --- |',
      '| d | e |',
    ]);
  });

  test('a table that lays out the page is unwrapped', async () => {
    expect(await lines('<table><tr><td>Menu<td><h1>Title</h1><p>Text</table>')).toEqual(['Menu', '# Title', 'Text']);
  });

  test('code, quotations, rules and images are blocks; scripts and hidden parts are not', async () => {
    const html =
      '<script>x()</script><p hidden>no<pre><code class="language-js">a\r  b</code></pre><blockquote>Said</blockquote><hr><img src="a.png" alt="A delta">';
    expect(await lines(html)).toEqual(['```js', 'a', '  b', '```', '> Said', '***', '![A delta](a.png)']);
  });

  test.each([
    ['2<sup>0.5</sup> 2<sup>0,5</sup> 10<sup>–3</sup> x<sup>½</sup>', '2^(0.5) 2^(0,5) 10⁻³ x^½'],
    ['2<sup><i>n</i>+1</sup> u<sub>n+1</sub> u<sub>n</sub>, 2<sup>n </sup>ways', '2^(n+1) u_(n+1) u_n, 2^n ways'],
    ['C<sub>n</sub>H<sub>2n</sub> x<sub>i</sub><sup>k</sup> f<sup>(n)</sup>', 'C_(n)H_(2n) x_i^k f^(n)'],
    ['e<sup>-x<sup>2</sup></sup> 2<sup>2<sup>n</sup></sup> e<sup>st</sup>', 'e^(-x²) 2^(2^n) e^(st)'],
  ])('an exponent or index stays apart from its base: %s', async (html, text) => {
    expect(await lines(html)).toEqual([text]);
  });

  test.each([
    '1<sup>er</sup> 2<sup>e</sup> 3<sup>ème</sup> XIX<sup>e</sup> 1<sup>st</sup>, 4<sup>th,</sup> n<sup>th</sup>',
    'M<sup>me</sup> M<sup>lle</sup> D<sup>r</sup> n<sup>o</sup> n<sup>°</sup> Ink<sup>®</sup> Ink<sup>TM</sup>',
    'Rain<sup>[<b>1</b>]</sup> fell<sup>*</sup> here.<sup>a</sup> <sup>b</sup>Paris in 1990<sup><a href="#c">c</a></sup>',
    'Rain<sup>as it was said</sup>',
  ])('what is raised for another reason stays plain: %s', async (html) => {
    expect(plainText((await parse('html', html)).blocks)).toBe(html.replace(/<.*?>/g, ''));
  });

  test('a unit keeps its exponent before a citation', async () => {
    expect(await lines('5 m<sup>2</sup><sup>[1]</sup>')).toEqual(['5 m²[1]']);
  });

  test('a web archive that is exported as .doc gives its page', async () => {
    const page =
      'Content-Type: text/html; charset=UTF-8\nContent-Transfer-Encoding: quoted-printable\n\n<h1 class=3D"a">=C3=89t=\n=C3=A9</h1>';
    expect(
      await markdownLines(
        'doc',
        `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n${page}\n--b--\n`,
      ),
    ).toEqual(['# Été']);
  });

  test('the encoding that a page declares is used, and its title and language are read', async () => {
    const page = iconv.encode('<html lang="ar_MR"><meta charset="windows-1256"><title>نهر</title>', 'windows-1256');
    expect(await parse('html', page)).toMatchObject({ title: 'نهر', language: 'ar-MR', blocks: [] });
  });
});

describe('Markdown', () => {
  test('every construct comes back as it went in', async () => {
    const lines = [
      '# Title',
      '**Bold** *italic* ~~struck~~ `code` [link](https://example.org)',
      '2. a\n   - b',
      '> Said',
      '```js\nx\n```',
      '| a | b |\n| --- | --- |\n| 1 | 2 |',
      '![Alt](a.png "Title")',
      '***',
    ];
    expect(await markdownLines('md', lines.join('\n\n'))).toEqual(lines.join('\n').split('\n'));
  });

  test('footnotes are numbered as they are cited, and end their chapter', async () => {
    const source = [
      '# One',
      'A claim.[^z] Again,[^Z] [linked[^1]](/x), `[^1]` and [^none].',
      '# Two[^long]',
      '[^1]: Ibid.\n[^z]: See *this*\nbook.\n[^long]:\n    First.\n\n    - Second[^long]',
      '[^spare]: Never cited.',
      'End',
    ];
    expect(await markdownLines('md', source.join('\n\n'))).toEqual([
      '# One',
      'A claim.[1] Again,[1] [linked](/x)[2], `[^1]` and [^none].',
      '[1] See *this* book.',
      '[2] Ibid.',
      '# Two[3]',
      'End',
      '[3] First.',
      '- Second[^long]',
      '[4] Never cited.',
    ]);
  });

  test('a formula between double dollars stays as typed, and a stray pair stays text', async () => {
    const formula = ['a_1 * b_1 \\\\', '- c', '=', 'd'];
    expect(await markdownLines('md', `So\n$$\n${formula.join('\n')}\n$$\n\n$$ is dear\n\nas is $$`)).toEqual([
      'So',
      '```math',
      ...formula,
      '```',
      '\\$\\$ is dear',
      'as is \\$\\$',
    ]);
  });

  test("cells beyond the header's count stay in the last cell", async () => {
    const rows = await markdownLines('md', '> a | b\n> -|-\n> | 1 \\| 2 | 3 | *4* |\n> 5 | `x|y`\n> | 6 | 7 | |');
    expect(rows.slice(2)).toEqual(['> | 1 \\| 2 | 3 \\| *4* |', '> | 5 | `x\\|y` |', '> | 6 | 7 |']);
  });

  test('a task has its check box', async () => {
    expect(await markdownLines('md', '- [x] a\n- [ ] b\n- [x](/c)')).toEqual(['- ☑ a', '- ☐ b', '- [x](/c)']);
  });

  test.each(['\r\n', ' \t\n'])(
    'front matter is metadata, and embedded HTML is read, where lines end in %j',
    async (end) => {
      const source = ['---', 'title: "Rivers"', 'lang: fr', '---', '<h2>Inside</h2>', ''].join(end);
      expect(await parse('md', source)).toMatchObject({
        title: 'Rivers',
        language: 'fr',
        blocks: [{ type: 'heading', level: 2 }],
      });
    },
  );

  test('angle brackets that are no HTML stay text', async () => {
    expect(await markdownLines('md', 'A List<String> of <name>.')).toEqual(['A List\\<String> of \\<name>.']);
    expect(await markdownLines('md', 'An <a> or `</a>`, [one](/x), <b>two</b>')).toEqual([
      'An \\<a> or `</a>`, [one](/x), **two**',
    ]);
  });
});

describe('plain text', () => {
  test('blank lines part paragraphs and form feeds part pages; markup stays text and colour codes go', async () => {
    expect(await markdownLines('log', '# one\r\ntwo\r\n \r\n\x1b[31mred\x1b[0m\fnext')).toEqual([
      '\\# one',
      'two',
      'red',
      '***',
      'next',
    ]);
  });

  test.each([
    ['windows-1256', 'الدرس الأول في اللغة العربية'],
    ['windows-1252', 'Le prix est de 15 € à Noël.'],
    ['shift_jis', '日本語の文字コードのテストです。'],
  ])('%s is read where the caller names it, and is otherwise refused with its line', async (charset, text) => {
    const bytes = iconv.encode(`One\r\n\r\n${text}`, charset);
    expect(plainText((await parseTextIn(charset, bytes)).blocks)).toContain(text);
    await expect(parse('txt', bytes)).rejects.toThrow(/Line 3 is not in UTF-8.*charset/);
  });

  test('a charset that is not known is named as the cause', async () => {
    await expect(parseTextIn('win-1256', iconv.encode('نهر', 'windows-1256'))).rejects.toThrow(/read as "win-1256"/);
  });

  test.each(['UTF-8', 'utf8'])('a stray byte in what the caller says is %s spoils only itself', async (charset) => {
    const { blocks } = await parseTextIn(charset, Buffer.concat([Buffer.from('نهر '), Buffer.of(0xd9)]));
    expect(plainText(blocks)).toBe('نهر \ufffd');
  });

  test('a replacement character that the file holds, or a charset that it quotes, is only text', async () => {
    expect(await markdownLines('txt', '<meta charset="latin1"> é \ufffd')).toEqual([
      '\\<meta charset="latin1"> é \ufffd',
    ]);
  });
});

describe('EPUB', () => {
  test('chapters come in reading order, with headings from the contents where they have none', async () => {
    const book = buildEpub([
      {
        href: 'one%20a.xhtml',
        title: 'Other',
        body: '<h1>One</h1><p><a id="x"/>See <a href="two.xhtml">two</a>&nbsp;now.</p>',
      },
      { href: 'two.xhtml', title: 'Two', body: '<p class="title">TWO</p><p>Text</p>' },
      { href: 'three.xhtml', title: 'Three', body: '<p>More</p>' },
    ]);
    expect(await markdownLines('epub', book)).toEqual([
      '# One',
      'See two\u00a0now.',
      '# TWO',
      'Text',
      '# Three',
      'More',
    ]);
    expect(await parse('epub', book)).toMatchObject({
      title: 'Rivers',
      language: 'ar',
      createdAt: '2024-03-01T00:00:00.000Z',
    });
  });

  test('a book with DRM is refused by name', async () => {
    const entries = { 'META-INF/encryption.xml': '<encryption><CipherReference URI="book/one.xhtml"/></encryption>' };
    await expect(parse('epub', buildEpub([{ href: 'one.xhtml', body: 'x' }], entries))).rejects.toThrow(/DRM/);
  });
});

// Run by .ci/check-install, in a folder that holds the installed package and nothing else of the project's.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { lessonsOf, refusalOf, wordsOf } from './use-library.js';

const COMMAND = 'node_modules/.bin/fascicle';
const BOOK = 'node_modules/fascicle/samples/textbook.pdf';
const book = readFileSync(BOOK);

test('the user is not root', () => assert.notEqual(process.getuid(), 0));

test('the command splits a book into PDFs and Markdown', () => {
  assert.match(execFileSync(COMMAND, ['split', BOOK, '--out', 'chapters'], { encoding: 'utf8' }), /^5 chapters/m);
  assert.match(readFileSync('chapters/05-clouds-and-rain.md', 'utf8'), /Clouds and Rain/);
  assert.match(readFileSync('chapters/05-clouds-and-rain.pdf', 'latin1'), /^%PDF/);
});

test('the library splits a book, reads a scan and names its errors', async () => {
  const lessons = await lessonsOf(book);
  assert.equal(lessons.length, 5);
  for (const { title, markdown } of lessons) assert.ok(markdown.includes(title));
  assert.match(await wordsOf(readFileSync(process.argv[2])), /Rivers and wells/);
  assert.equal(await refusalOf(book), 'BAD_USER_INPUT');
});

test('the service ingests a book and serves the console', async (t) => {
  const env = { PATH: process.env.PATH, PORT: '0', FASCICLE_ADMIN_KEY: 'the-operators-key' };
  const service = spawn(COMMAND, ['serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => service.kill('SIGKILL'));
  let url;
  for await (const line of createInterface(service.stdout)) {
    url = JSON.parse(line).url;
    if (url) break;
  }
  service.stdout.resume();
  async function get(path) {
    const response = await fetch(new URL(path, url), {
      headers: { authorization: `Bearer ${env.FASCICLE_ADMIN_KEY}` },
    });
    assert.equal(response.status, 200, path);
    return response.text();
  }

  mkdirSync('library');
  writeFileSync('library/textbook.pdf', book);
  execFileSync(COMMAND, ['ingest', 'library', '--url', url], { env });
  assert.match(await get('/graphql?query={search(query:"puddles"){nodes{chapterPath}}}'), /Where Puddles Go/);

  // The page leads to its scripts, and they to the rest.
  const assets = new Set(['/']);
  for (const path of assets) {
    const named = (await get(path)).matchAll(/(?:assets\/|["`]\.\/)([\w.-]+-[\w-]{8}\.(?:m?js|css|woff2|svg))/g);
    for (const [, name] of named) assets.add(`/console/assets/${name}`);
  }
  for (const part of [/explorer-.*js/, /pdf\.worker/, /noto-sans-arabic/]) assert.match([...assets].join('\n'), part);
  for (const folder of ['cmaps', 'iccs', 'standard_fonts', 'wasm']) {
    await get(`/console/${folder}/${readdirSync(`node_modules/fascicle/dist/console/${folder}`).at(-1)}`);
  }
  for (const sample of ['textbook', 'packet']) assert.match(await get(`/samples/${sample}.pdf`), /^%PDF/);

  service.kill();
  assert.deepEqual(await once(service, 'exit'), [0, null]);
});

import { expect, test } from 'vitest';
import { findFurniture } from '../../src/pdf/furniture/find-furniture.ts';
import { layOut } from '../../src/pdf/layout/lay-out.ts';
import { buildWorkbook } from '../builders/every-format.ts';
import { buildDocx, paragraph, run } from '../builders/office.ts';
import { buildOpenDocument } from '../builders/open-document.ts';
import { buildPdf } from '../builders/pdf.ts';
import { pagesOf } from '../builders/read-pdf.ts';
import { parse } from '../support/parse.ts';

const blocksOf = async (...file: Parameters<typeof parse>) => (await parse(...file)).blocks;
const cellLinkedTo = (url: string) => [[{ t: 's', v: 'Site', l: { Target: url } }]];

const LINKED: Record<string, (url: string) => Promise<unknown>> = {
  html: (url) => blocksOf('html', `<a href="${url}">Site</a><img src="${url}">`),
  docx: (url) =>
    blocksOf(
      'docx',
      buildDocx(paragraph(`<w:hyperlink r:id="a">${run('Site')}</w:hyperlink>`), {
        related: { a: ['hyperlink', url] },
      }),
    ),
  odt: (url) =>
    blocksOf('odt', buildOpenDocument('text', `<text:p><text:a xlink:href="${url}">Site</text:a></text:p>`)),
  rtf: (url) => blocksOf('rtf', String.raw`{\rtf1{\field{\*\fldinst HYPERLINK "${url}"}{\fldrslt Site}}}`),
  xlsm: (url) => blocksOf('xlsm', buildWorkbook('xlsm', cellLinkedTo(url))),
  async pdf(url) {
    const links = [{ box: { left: 0, top: 0, right: 595, bottom: 842 }, target: { url } }];
    const pages = await pagesOf(await buildPdf({ pages: [{ texts: ['Site'], links }] }));
    return layOut(pages, { furniture: findFurniture([]) });
  },
};

test.each(Object.entries(LINKED))(
  'the blocks of %s keep a safe link, and only the text of another',
  async (_, read) => {
    expect(JSON.stringify(await read('https://example.org/'))).toContain('"target":"https://example.org/"');
    for (const url of ['javascript:trap', ' JavaScript:trap', 'data:text/html,trap', 'file:///trap', 'vbscript:trap']) {
      const blocks = JSON.stringify(await read(url));
      expect(blocks).toContain('Site');
      expect(blocks).not.toContain('trap');
    }
  },
);

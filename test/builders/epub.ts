import { buildZip, type Entries } from './archive.ts';

/** The manifest lists the chapters against their order. One with no body is left out of the archive. */
export function buildEpub(chapters: { href: string; body?: string; title?: string }[], entries: Entries = {}) {
  const items = chapters.map(({ href }, i) => `<item id="c${i}" href="${href}" media-type="application/xhtml+xml"/>`);
  const page = (body: string) =>
    `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"><head><title/></head><body>${body}</body></html>`;
  return buildZip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/package.opf"/></rootfiles></container>',
    'book/package.opf': `<package xmlns:dc="http://purl.org/dc/elements/1.1/">
      <metadata><dc:title>Rivers</dc:title><dc:language>ar</dc:language><dc:date>2024-03-01</dc:date></metadata>
      <manifest><item id="nav" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/>${items.reverse().join('')}</manifest>
      <spine>${chapters.map((_, i) => `<itemref idref="c${i}"/>`).join('')}</spine></package>`,
    'book/nav.xhtml': page(
      `<nav epub:type="toc"><ol>${chapters.map(({ href, title }) => (title ? `<li><a href="${href}#top">${title}</a></li>` : '')).join('')}</ol></nav>`,
    ),
    ...Object.fromEntries(
      chapters.flatMap(({ href, body }) => (body ? [[`book/${decodeURIComponent(href)}`, page(body)]] : [])),
    ),
    ...entries,
  });
}

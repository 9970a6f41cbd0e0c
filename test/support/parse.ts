import { renderMarkdown } from '../../src/document/markdown/render-markdown.ts';
import { parseDocument } from '../../src/parsers/gateway.ts';

const needsEngine = () => Promise.reject(new Error('PDFs and images are parsed through the engine'));

/** Parses on the test's own thread. */
export const parse = (extension: string, content: string | Uint8Array, password?: string) =>
  parseDocument(
    { name: `file.${extension}`, bytes: Buffer.from(content), password },
    { openPdf: needsEngine, recogniseImage: needsEngine },
  );

export const parseWithHidden = (extension: string, content: string | Uint8Array) =>
  parseDocument(
    { name: `file.${extension}`, bytes: Buffer.from(content), includeHidden: true },
    { openPdf: needsEngine, recogniseImage: needsEngine },
  );

export const parseTextIn = (charset: string, bytes: Uint8Array) =>
  parseDocument({ name: 'file.txt', charset, bytes }, { openPdf: needsEngine, recogniseImage: needsEngine });

/** The lines of a file's Markdown that are not blank. */
export const markdownLines = async (...file: Parameters<typeof parse>) =>
  renderMarkdown((await parse(...file)).blocks)
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);

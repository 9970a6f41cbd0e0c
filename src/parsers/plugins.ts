import { csvPlugin } from './csv/plugin.ts';
import { docPlugin } from './doc/plugin.ts';
import { docxPlugin } from './docx/plugin.ts';
import { epubPlugin } from './epub/plugin.ts';
import { htmlPlugin } from './html/plugin.ts';
import { imagePlugin } from './image/plugin.ts';
import { markdownPlugin } from './markdown/plugin.ts';
import { odsPlugin, odtPlugin } from './odf/plugins.ts';
import type { ParserPlugin } from './parser-plugin.ts';
import { pdfPlugin } from './pdf/plugin.ts';
import { pptPlugin } from './ppt/plugin.ts';
import { pptxPlugin } from './pptx/plugin.ts';
import { rtfPlugin } from './rtf/plugin.ts';
import { textPlugin } from './text/plugin.ts';
import { xlsPlugin } from './xls/plugin.ts';
import { xlsxPlugin } from './xlsx/plugin.ts';

/** The first plugin that claims a file wins, so the formats with a signature come before those that are any text. */
export const PLUGINS: readonly ParserPlugin[] = [
  pdfPlugin,
  docxPlugin,
  docPlugin,
  odtPlugin,
  rtfPlugin,
  xlsxPlugin,
  xlsPlugin,
  odsPlugin,
  pptxPlugin,
  pptPlugin,
  epubPlugin,
  imagePlugin,
  htmlPlugin,
  textPlugin,
  csvPlugin,
  markdownPlugin,
];

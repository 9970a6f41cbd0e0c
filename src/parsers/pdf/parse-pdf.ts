import type { ParsedDocument } from '../../document/block.ts';
import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { withWholeText } from '../../document/ocr-need.ts';
import type { Page } from '../../document/page.ts';
import { readAll } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { layOut } from '../../pdf/layout/lay-out.ts';
import type { ParseContext, ParseInput } from '../parser-plugin.ts';

/** Reads every page, with OCR for what the text layer lacks or garbles. */
export async function parsePdf(_input: ParseInput, context: ParseContext): Promise<ParsedDocument> {
  const { source, metadata } = await context.openPdf();
  const layers = await readAll(source);
  // The language that a PDF states is often only that of the program that made it.
  const language = languageOf(layers.filter((page) => page.textLayer === 'good'));
  const pages = await withWholeText(layers, source, language);
  const recognised = pages.filter((page, index) => page !== layers[index]);
  return {
    ...metadata,
    language: language ?? languageOf(recognised) ?? metadata.language,
    blocks: layOut(pages, { furniture: findFurniture(pages) }),
  };
}

function languageOf(pages: readonly Page[]): string | null {
  const language = languageOfPages(pages);
  return language === 'und' ? null : language;
}

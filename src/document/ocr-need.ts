import type { Page } from './page.ts';
import type { OcrRequest, PageSource } from './page-source.ts';

/** What OCR must read for a page's text to be whole: all of it, its garbled lines and lettering, or (null) nothing. */
export function ocrRequestFor(page: Page): OcrRequest | null {
  if (page.textLayer === 'missing' || page.textLayer === 'garbled') return { page: page.number };
  const garbled = page.lines.filter((line) => line.garbled && line.role === 'text');
  const regions = [...garbled.map((line) => line.box), ...(page.lettering ?? [])];
  return regions.length > 0 ? { page: page.number, regions } : null;
}

/** The same pages, with OCR of what their text layer lacks or garbles. */
export async function withWholeText(
  layers: readonly Page[],
  source: PageSource,
  language: string | null,
): Promise<Page[]> {
  const requests = layers.flatMap((page) => ocrRequestFor(page) ?? []);
  const recognised = requests.length > 0 ? await source.recognise(requests, language) : [];
  const byNumber = new Map(recognised.map((page) => [page.number, page]));
  return layers.map((page) => byNumber.get(page.number) ?? page);
}

/** Whether a page shows something that is not in its text: OCR failed, or found no word on a picture. */
export function showsUnread({ origin, textLayer, lines, images, artwork = [] }: Page): boolean {
  if (origin === 'none') return textLayer !== 'blank';
  const isWordless = !lines.some(({ text }) => /[\p{L}\p{N}]{3}/u.test(text));
  return textLayer === 'missing' && isWordless && images.length + artwork.length > 0;
}

import type { Block, BlockOf } from '../../document/block.ts';
import { areaOf, type Box, sharedArea } from '../../document/box.ts';
import type { Figure } from '../../document/figure.ts';
import type { Page } from '../../document/page.ts';
import { shownBox } from '../painted.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { isWatermark } from '../read/pens.ts';
import { type Picture, pictureOf, regionPicture } from './picture.ts';

interface Found {
  readonly figure: Figure;
  readonly pages: Set<number>;
}

/** A picture that comes back on this many pages with no caption is a logo or an icon. */
const LOGO_PAGES = 3;

/** Takes the pictures of the image blocks from the file, and gives each block its picture's name as its source. */
export function extractFigures(
  file: PdfFile,
  pages: readonly Page[],
  blocks: readonly Block[],
): { blocks: Block[]; figures: Figure[] } {
  const images = blocks.flatMap((block) => (block.type === 'image' && block.place ? { block, ...block.place } : []));
  const byKey = new Map<string, Found | null>();
  const byBlock = new Map<Block, Found>();
  for (const page of pages) {
    const onPage = images.filter((image) => image.page === page.number);
    if (onPage.length === 0) continue;
    file.withPage(page.number, (loaded) => {
      const canvas = { page: loaded, drawing: loaded.drawing(page.turn), turn: page.turn ?? 0 };
      const watermarks = canvas.drawing.texts.filter(isWatermark);
      onPage.forEach(({ block, box }, index) => {
        const foundOf = (picture: Picture | null): Found | null =>
          picture && { figure: figureOf(picture, page.number, block, onPage.slice(0, index)), pages: new Set() };
        const drawn = (block.math || isDrawing(box, page)) && foundOf(regionPicture(canvas, box, watermarks));
        const parts = canvas.drawing.images.filter(
          (image) => !image.setting.watermark && isPartOf(shownBox(image), box),
        );
        if (drawn) byBlock.set(block, drawn);
        if (drawn || parts.length === 0) return;
        const { key, make } = pictureOf(canvas, parts, box);
        if (!byKey.has(key)) byKey.set(key, foundOf(make()));
        const found = byKey.get(key);
        if (!found) return;
        found.pages.add(page.number);
        byBlock.set(block, found);
      });
    });
  }

  const figures = new Set<Figure>();
  const named = blocks.flatMap((block) => {
    if (block.type !== 'image') return block;
    const found = byBlock.get(block);
    if (!found || (found.pages.size >= LOGO_PAGES && block.alt === null)) return [];
    figures.add(found.figure);
    return { ...block, src: found.figure.name };
  });
  return { blocks: named, figures: [...figures] };
}

function figureOf(
  { extension, contentType, bytes }: Picture,
  page: number,
  { alt: caption, math }: BlockOf<'image'>,
  earlier: readonly { readonly block: BlockOf<'image'> }[],
): Figure {
  const number = earlier.filter(({ block }) => block.math === math).length + 1;
  return {
    name: `page-${page}-${math ? 'formula' : 'figure'}-${number}.${extension}`,
    contentType,
    page,
    caption,
    bytes,
  };
}

/** The page's background lies under a figure too, but is far larger. */
const isPartOf = (image: Box, figure: Box): boolean => sharedArea(image, figure) > Math.abs(areaOf(image)) / 2;

/** Pictures do not fill it, as they fill a figure that is made of them. */
const isDrawing = (figure: Box, { images }: Page): boolean =>
  images.reduce((area, image) => area + (isPartOf(image, figure) ? sharedArea(image, figure) : 0), 0) <
  areaOf(figure) / 2;

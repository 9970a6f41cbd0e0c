import type { Block } from '../../document/block.ts';
import { areaOf, type Box, sharedArea } from '../../document/box.ts';
import type { Figure } from '../../document/figure.ts';
import type { Page } from '../../document/page.ts';
import { frameOf, turnFrame } from '../pdfium/frame.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { hideAndListImages } from './page-images.ts';
import { drawnPicture, fingerprintOf, type Picture, regionPicture, storedPicture } from './picture.ts';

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
  const byFingerprint = new Map<string, Found | null>();
  const byBlock = new Map<Block, Found>();
  for (const page of pages) {
    const onPage = images.filter((image) => image.page === page.number);
    if (onPage.length === 0) continue;
    file.withPage(page.number, (handle) => {
      // Drawings come first, while the page still shows its shapes and labels.
      onPage.forEach(({ block, box }, index) => {
        const picture = isDrawing(box, page) && regionPicture(file, page, handle, box);
        if (picture) byBlock.set(block, { figure: figureOf(picture, page.number, index, block.alt), pages: new Set() });
      });
      const all = hideAndListImages(file.pdfium, handle, turnFrame(frameOf(file, page.number), page.turn ?? 0).matrix);
      onPage.forEach(({ block, box }, index) => {
        const parts = all.filter((image) => isPartOf(image.box, box));
        if (parts.length === 0 || byBlock.has(block)) return;
        const fingerprint = fingerprintOf(file, parts);
        if (!byFingerprint.has(fingerprint)) {
          const picture = storedPicture(file, parts) ?? drawnPicture(file, page, handle, parts, box);
          byFingerprint.set(
            fingerprint,
            picture && { figure: figureOf(picture, page.number, index, block.alt), pages: new Set() },
          );
        }
        const found = byFingerprint.get(fingerprint);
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
  index: number,
  caption: string | null,
): Figure {
  return { name: `page-${page}-figure-${index + 1}.${extension}`, contentType, page, caption, bytes };
}

/** An image that runs off the page is somewhat larger than its figure; the page's background is far larger. */
const isPartOf = (image: Box, figure: Box): boolean => sharedArea(image, figure) > areaOf(image) / 2;

/** Pictures do not fill it, as they fill a figure that is made of them. */
const isDrawing = (figure: Box, { images }: Page): boolean =>
  images.reduce((area, image) => area + (isPartOf(image, figure) ? sharedArea(image, figure) : 0), 0) <
  areaOf(figure) / 2;

import { imageMeta } from 'image-meta';
import type { Block, BlockOf } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Figure } from '../../document/figure.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { packageBytes } from './unlock.ts';
import { openZip, type Zip } from './zip.ts';

/** What a browser shows. Word's own EMF and WMF are not among them. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
};

/** Takes the pictures of the image blocks from their archive, and gives each block its picture's name as its source. */
export async function unpackPictures(
  file: ParseInput,
  blocks: readonly Block[],
): Promise<{ blocks: readonly Block[]; figures: Figure[] }> {
  const captions = new Map<string, string | null>();
  mapImages(blocks, (image) => {
    if (image.entry) captions.set(image.entry, captions.get(image.entry) ?? image.alt);
    return image;
  });
  if (captions.size === 0) return { blocks, figures: [] };

  const zip = await openZip(await packageBytes(file));
  const figures = new Map<string | undefined, Figure>();
  for (const [entry, caption] of captions) {
    const figure = figureAt(zip, entry, figures.size + 1, caption);
    if (figure) figures.set(entry, figure);
  }
  return {
    blocks: mapImages(blocks, (image) => ({ ...image, src: figures.get(image.entry)?.name ?? image.src })),
    figures: [...figures.values()],
  };
}

function figureAt(zip: Zip, entry: string, number: number, caption: string | null): Figure | undefined {
  try {
    const bytes = zip.read(entry);
    const extension = (bytes && imageMeta(bytes).type) ?? '';
    const contentType = CONTENT_TYPES[extension];
    if (!bytes || !contentType) return undefined;
    return { name: `figure-${number}.${extension}`, contentType, page: null, caption, bytes };
  } catch (error) {
    if (error instanceof FascicleError) throw error;
    // A damaged picture leaves its description, and must not cost the chapter its text.
    return undefined;
  }
}

const mapImages = (blocks: readonly Block[], change: (image: BlockOf<'image'>) => Block): Block[] =>
  blocks.map((block) => {
    if (block.type === 'image') return change(block);
    if ('blocks' in block) return { ...block, blocks: mapImages(block.blocks, change) };
    if (block.type !== 'table') return block;
    const rows = block.rows.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => ({ blocks: mapImages(cell.blocks, change) })),
    }));
    return { ...block, rows };
  });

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

type Image = BlockOf<'image'>;

/** One entry may be shown with several crops. */
const keyOf = ({ entry, crop }: Image): string => JSON.stringify([entry, crop]);

/** Takes the pictures of the image blocks from their archive, and gives each block its picture's name as its source. */
export async function unpackPictures(
  file: ParseInput,
  blocks: readonly Block[],
): Promise<{ blocks: readonly Block[]; figures: Figure[] }> {
  const pictures = new Map<string, Image>();
  mapImages(blocks, (image) => {
    if (image.entry && !pictures.get(keyOf(image))?.alt) pictures.set(keyOf(image), image);
    return image;
  });
  if (pictures.size === 0) return { blocks, figures: [] };

  const zip = await openZip(await packageBytes(file));
  const figures = new Map<string, Figure>();
  for (const [key, image] of pictures) {
    const figure = await figureOf(zip, image, figures.size + 1);
    if (figure) figures.set(key, figure);
  }
  return {
    blocks: mapImages(blocks, (image) => ({ ...image, src: figures.get(keyOf(image))?.name ?? image.src })),
    figures: [...figures.values()],
  };
}

async function figureOf(
  zip: Zip,
  { entry = '', crop, alt: caption }: Image,
  number: number,
): Promise<Figure | undefined> {
  try {
    const whole = zip.read(entry);
    const bytes = whole && crop ? await (await import('./crop-picture.ts')).cropPicture(whole, crop) : whole;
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

const mapImages = (blocks: readonly Block[], change: (image: Image) => Block): Block[] =>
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

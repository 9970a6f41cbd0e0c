import { imageMeta } from 'image-meta';
import type { Block, ParsedDocument } from '../../document/block.ts';
import { detectLanguage } from '../../document/language/detect-language.ts';
import { plainText } from '../../document/plain-text.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { layOut } from '../../pdf/layout/lay-out.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { checkLimit } from '../limits.ts';
import type { ParseContext, ParseInput } from '../parser-plugin.ts';

/** The image itself, then the text that OCR finds in it. */
export async function parseImage({ bytes }: ParseInput, context: ParseContext): Promise<ParsedDocument> {
  const { width, height, type } = imageMeta(bytes);
  checkLimit('pixels', width * height);
  const src = `data:image/${type === 'jpg' ? 'jpeg' : type};base64,${Buffer.from(bytes).toString('base64')}`;
  const image: Block = { type: 'image', alt: null, title: null, src };
  const pages = [await context.recogniseImage()];
  const text = layOut(pages, { furniture: findFurniture([]) }).filter((block) => block.type !== 'image');
  return { ...metadataOf({ language: detectLanguage(plainText(text)) }), blocks: [image, ...text] };
}

import type { Block } from '../../document/block.ts';
import type { Box } from '../../document/box.ts';
import { imageBlock } from '../blocks/image.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { attribute, child, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { graphicBlocks, isHiddenShape, pictureBlock } from '../ooxml/graphic.ts';
import { chosenElements, type Part } from '../ooxml/office-package.ts';

const HIDDEN_STYLE = /(?:^|;)\s*visibility:\s*hidden/;
/** What DrawingML counts for the whole of a picture's side, and what VML does in a number that ends in `f`. */
const DRAWING_WHOLE = 100_000;
const VML_WHOLE = 65_536;

/** A negative amount adds a margin, and cuts nothing. */
function share(amount = '', whole: number): number {
  const unit = amount.endsWith('%') ? 100 : amount.endsWith('f') ? VML_WHOLE : whole;
  return Math.min(Math.max(Number.parseFloat(amount) / unit || 0, 0), 1);
}

/** The part of a picture that shows, from the share that is cut off at each edge. Nothing where it is whole. */
function cropOf(cutAt: (edge: keyof Box) => number): Box | undefined {
  const crop = { left: cutAt('left'), top: cutAt('top'), right: 1 - cutAt('right'), bottom: 1 - cutAt('bottom') };
  return crop.left + crop.top > 0 || crop.right + crop.bottom < 2 ? crop : undefined;
}

/** The pictures, text boxes, charts and diagrams of a drawing, in DrawingML or in the older VML. */
export function drawingBlocks(
  drawing: XmlElement,
  part: Part,
  hidden: Hidden,
  readTextBox: (content: XmlElement) => Block[],
): Block[] {
  const within = (parent: XmlElement, description: XmlElement | undefined): Block[] =>
    chosenElements(parent).flatMap((element) => {
      if ((isHiddenShape(element) || HIDDEN_STYLE.test(element.attributes.style ?? '')) && hidden.leavesOut('shapes'))
        return [];
      switch (element.name) {
        case 'txbxContent':
          return readTextBox(element);
        case 'pic':
          return pictureBlock(
            parent.name === 'graphicData' ? description : child(element, 'nvPicPr', 'cNvPr'),
            part.byId(attribute(child(element, 'blipFill', 'blip'), 'embed'))?.name,
            cropOf((edge) => share(attribute(child(element, 'blipFill', 'srcRect'), edge.charAt(0)), DRAWING_WHOLE)),
          );
        case 'imagedata':
          return imageBlock({
            alt: attribute(parent, 'alt'),
            entry: part.byId(attribute(element, 'id'))?.name,
            crop: cropOf((edge) => share(attribute(element, `crop${edge}`), 1)),
          });
        case 'textpath':
          return textBlocks(attribute(element, 'string') ?? '');
        case 'graphicData':
          return graphicBlocks(element, part, hidden) ?? within(element, description);
        default:
          return within(element, child(element, 'docPr') ?? description);
      }
    });
  return within(drawing, undefined);
}

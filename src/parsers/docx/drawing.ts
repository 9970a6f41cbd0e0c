import type { Block } from '../../document/block.ts';
import { imageBlock } from '../blocks/image.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { attribute, child, type XmlElement } from '../containers/xml.ts';
import { graphicBlocks, pictureBlock } from '../ooxml/graphic.ts';
import { chosenElements, type Part } from '../ooxml/office-package.ts';

/** The pictures, text boxes, charts and diagrams of a drawing, in DrawingML or in the older VML. */
export function drawingBlocks(drawing: XmlElement, part: Part, readTextBox: (content: XmlElement) => Block[]): Block[] {
  const within = (parent: XmlElement, description: XmlElement | undefined): Block[] =>
    chosenElements(parent).flatMap((element) => {
      switch (element.name) {
        case 'txbxContent':
          return readTextBox(element);
        case 'pic':
          return pictureBlock(
            parent.name === 'graphicData' ? description : child(element, 'nvPicPr', 'cNvPr'),
            part.byId(attribute(child(element, 'blipFill', 'blip'), 'embed'))?.name,
          );
        case 'imagedata':
          return imageBlock({ alt: attribute(parent, 'alt'), entry: part.byId(attribute(element, 'id'))?.name });
        case 'textpath':
          return textBlocks(attribute(element, 'string') ?? '');
        case 'graphicData':
          return graphicBlocks(element, part) ?? within(element, description);
        default:
          return within(element, child(element, 'docPr') ?? description);
      }
    });
  return within(drawing, undefined);
}

import type { Block, ParsedDocument } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { descendants, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { drawingText, graphicBlocks, isHiddenShape, pictureBlock } from '../ooxml/graphic.ts';
import { chosenElements, openOfficePackage, type Part } from '../ooxml/office-package.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { Sheet } from '../sheets/sheet.ts';
import { openBinaryWorkbook } from './binary-workbook.ts';
import { openXmlWorkbook } from './xml-workbook.ts';

export async function parseXlsx(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const { main, metadata } = await openOfficePackage(input, 'xl/');
  const workbook = main.name.endsWith('.bin') ? openBinaryWorkbook(main) : openXmlWorkbook(main);
  const blocks = workbook.sheets.flatMap(({ name, id, isHidden }) => {
    const part = main.byId(id);
    if (!part) return [];
    const drawings = part.related('drawing').flatMap((drawing) => drawingBlocks(drawing.xml(), drawing, hidden));
    const sheet = new Sheet(hidden);
    workbook.read(part, sheet);
    return sheet.blocks(name, drawings, isHidden);
  });
  return { ...metadata, blocks };
}

/** The text boxes, charts and pictures that float over a sheet. */
const drawingBlocks = (parent: XmlElement | undefined, part: Part, hidden: Hidden): Block[] =>
  chosenElements(parent).flatMap((element) => {
    if (isHiddenShape(element) && hidden.leavesOut('shapes')) return [];
    if (element.name === 'txBody') return textBlocks(drawingText(element));
    if (element.name === 'pic') return pictureBlock(descendants(element, 'cNvPr')[0]);
    // A chart's figures are in the cells already.
    return (
      graphicBlocks(element, part, hidden)?.filter(({ type }) => type !== 'table') ??
      drawingBlocks(element, part, hidden)
    );
  });

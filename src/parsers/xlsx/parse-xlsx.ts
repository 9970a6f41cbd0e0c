import type { Block, ParsedDocument } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { attribute, child, descendants, elements, type XmlElement } from '../containers/xml.ts';
import { drawingText, graphicBlocks, pictureBlock } from '../ooxml/graphic.ts';
import { chosenElements, openOfficePackage, type Part } from '../ooxml/office-package.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { Sheet } from '../sheets/sheet.ts';
import { type CellReader, createCellReader } from './cells.ts';

export async function parseXlsx(input: ParseInput): Promise<ParsedDocument> {
  const { bytes, zip, main, metadata } = await openOfficePackage(input, 'xl/');
  if (main.name.endsWith('.bin')) {
    // SheetJS unpacks without a limit, so each entry is first held to ours.
    for (const name of zip.names) zip.read(name);
    return { ...metadata, blocks: (await import('../sheets/binary-workbook.ts')).binaryWorkbookBlocks(bytes) };
  }
  const workbook = main.requiredXml();
  const readCell = createCellReader(main, workbook);
  const blocks = elements(child(workbook, 'sheets'), 'sheet').flatMap((entry) => {
    const part = main.byId(attribute(entry, 'id'));
    if (!part) return [];
    const drawings = part.related('drawing').flatMap((drawing) => drawingBlocks(drawing.xml(), drawing));
    return readSheet(part, readCell).blocks(attribute(entry, 'name'), drawings);
  });
  return { ...metadata, blocks };
}

/** The column of a reference such as `AB12`, from 1. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) > 64; i++) column = column * 26 + (reference.charCodeAt(i) & 31);
  return column;
}

function readSheet(part: Part, readCell: CellReader): Sheet {
  const sheet = new Sheet();
  let y = 0;
  const root = part.requiredXml((row) => {
    if (row.name !== 'row') return false;
    y = Number(row.attributes.r) || y + 1;
    let x = 0;
    for (const cell of elements(row, 'c')) {
      x = columnOf(cell.attributes.r ?? '') || x + 1;
      sheet.set(y, x, readCell(cell));
    }
    return true;
  });
  for (const link of elements(child(root, 'hyperlinks'))) {
    const [reference = '', target] = [attribute(link, 'ref'), part.linkById(attribute(link, 'id'))];
    if (target) sheet.link(Number(/\d+/.exec(reference)), columnOf(reference), target);
  }
  return sheet;
}

/** The text boxes, charts and pictures that float over a sheet. */
const drawingBlocks = (parent: XmlElement | undefined, part: Part): Block[] =>
  chosenElements(parent).flatMap((element) => {
    if (element.name === 'txBody') return textBlocks(drawingText(element));
    if (element.name === 'pic') return pictureBlock(descendants(element, 'cNvPr')[0]);
    return graphicBlocks(element, part) ?? drawingBlocks(element, part);
  });

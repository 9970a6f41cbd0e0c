import type { Block, ParsedDocument } from '../../document/block.ts';
import { deckBlocks, type Slide } from '../blocks/slides.ts';
import { tableOf } from '../blocks/table.ts';
import { attribute, child, descendants, elements, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { graphicBlocks, isHiddenShape, pictureBlock } from '../ooxml/graphic.ts';
import { chosenElements, isOn, openOfficePackage, type Part } from '../ooxml/office-package.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { type InheritedStyles, inheritedStyles, placeholderOf, typeOf } from './placeholders.ts';
import { textBodyBlocks } from './text-body.ts';

const TITLES = new Set<string | undefined>(['title', 'ctrTitle']);
const FURNITURE = new Set<string | undefined>(['sldNum', 'dt', 'ftr', 'hdr']);

export async function parsePptx(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const { main, metadata } = await openOfficePackage(input, 'ppt/');
  const inherited = inheritedStyles();
  const slides = elements(child(main.requiredXml(), 'sldIdLst')).flatMap((entry) => {
    const part = main.byId(attribute(entry, 'id'));
    return part ? readSlide(part, inherited, hidden) : [];
  });
  return { ...metadata, blocks: deckBlocks(slides, hidden) };
}

/** In the order that PowerPoint reads them aloud, with groups opened. */
const shapesIn = (group: XmlElement | undefined, hidden: Hidden): XmlElement[] =>
  chosenElements(group)
    .filter((shape) => !(isHiddenShape(shape) && hidden.leavesOut('shapes')))
    .flatMap((shape) => (shape.name === 'grpSp' ? shapesIn(shape, hidden) : shape));

const shapesOf = (slide: XmlElement | undefined, hidden: Hidden): XmlElement[] =>
  shapesIn(child(slide, 'cSld', 'spTree'), hidden);
const roleOf = (shape: XmlElement): string | undefined => typeOf(placeholderOf(shape));

function readSlide(part: Part, inherited: InheritedStyles, hidden: Hidden): Slide {
  const slide = part.requiredXml();
  const shapes = shapesOf(slide, hidden);
  const isTitle = (shape: XmlElement): boolean => TITLES.has(roleOf(shape));
  const speakerNotes = part.related('notesSlide').flatMap((notes) =>
    shapesOf(notes.xml(), hidden)
      .filter((shape) => !FURNITURE.has(roleOf(shape)))
      .flatMap((shape) => textBodyBlocks(child(shape, 'txBody'), notes)),
  );
  return {
    title: shapes.filter(isTitle).flatMap((shape) => textBodyBlocks(child(shape, 'txBody'), part)),
    content: shapes.filter((shape) => !isTitle(shape)).flatMap((shape) => shapeBlocks(shape, part, inherited, hidden)),
    speakerNotes,
    isHidden: !isOn(attribute(slide, 'show') ?? '1'),
  };
}

function shapeBlocks(shape: XmlElement, part: Part, inherited: InheritedStyles, hidden: Hidden): Block[] {
  if (shape.name === 'pic') return [pictureBlock(child(shape, 'nvPicPr', 'cNvPr'))];
  if (shape.name === 'graphicFrame') {
    const data = child(shape, 'graphic', 'graphicData');
    return graphicBlocks(data, part, hidden) ?? descendants(data, 'tbl').flatMap((table) => tableBlocks(table, part));
  }
  const [body, placeholder] = [child(shape, 'txBody'), placeholderOf(shape)];
  if (FURNITURE.has(roleOf(shape))) return textBodyBlocks(body, part).map((block) => ({ ...block, furniture: true }));
  return textBodyBlocks(body, part, placeholder && inherited(part, placeholder));
}

function tableBlocks(table: XmlElement, part: Part): Block[] {
  const isCovered = (cell: XmlElement): boolean => isOn(attribute(cell, 'hMerge')) || isOn(attribute(cell, 'vMerge'));
  return tableOf(
    elements(table, 'tr').map((row, y) => ({
      isHeader: y === 0 && isOn(attribute(child(table, 'tblPr'), 'firstRow')),
      cells: elements(row, 'tc').flatMap((cell, column) =>
        isCovered(cell) ? [] : { column, blocks: textBodyBlocks(child(cell, 'txBody'), part) },
      ),
    })),
  );
}

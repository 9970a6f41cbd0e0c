import type { Block, ParsedDocument } from '../../document/block.ts';
import { deckBlocks, type Slide } from '../blocks/slides.ts';
import { type PlacedCell, tableOf } from '../blocks/table.ts';
import { openCompoundFile } from '../containers/compound-file.ts';
import { ART, artworkOf, isHiddenArt, SHAPE_PROPERTY, shapeProperties } from '../containers/office-art.ts';
import { type OfficeRecord, recordIn, recordsIn } from '../containers/records.ts';
import { readSummaryInformation } from '../containers/summary-information.ts';
import { unlock } from '../containers/unlock.ts';
import type { Hidden } from '../hidden.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { isLocked, type Presentation, readPresentation, type SlideRecords } from './presentation.ts';
import { PPT } from './record-types.ts';
import { type TextContext, textBlocksOf, textTypeOf } from './text.ts';
import { masterBullets } from './text-styles.ts';

const TEXT_TYPE = { title: 0, body: 1, centredTitle: 6 };
/** The date, the slide's number, the footer and the header. */
const FURNITURE = new Set<number | undefined>([7, 8, 9, 10]);

export async function parsePpt(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  let file = openCompoundFile(input.bytes);
  if (isLocked(file)) file = openCompoundFile(await unlock(input));
  const presentation = readPresentation(file);
  const slides = [...presentation.slides.values()].map((slide) => readSlide(slide, presentation, hidden));
  return { ...readSummaryInformation(file), blocks: deckBlocks(slides, hidden) };
}

/** Where a slide has the ids of its master and its notes. */
const SLIDE_ATOM = { master: 12, notes: 16 };
/** Where a slide's part in the show has its switches, and the one that hides it. */
const SHOW_INFO = { switches: 10, hidden: 0x04 };

function readSlide(slide: SlideRecords, { masters, notes, links }: Presentation, hidden: Hidden): Slide {
  const facts = recordIn(slide.container, PPT.slideAtom)?.body;
  const styles = recordsIn(masters.get(facts?.readUInt32LE(SLIDE_ATOM.master) ?? 0)?.container, PPT.masterStyle);
  const bullets = new Map(styles.map((style) => [style.instance, masterBullets(style)]));
  const declared = (type: number, level: number): boolean | undefined =>
    bullets
      .get(type)
      ?.slice(0, level + 1)
      .findLast((hasBullet) => hasBullet !== undefined);
  const hasBullet = (type: number, level: number): boolean =>
    declared(type, level) ?? (type > TEXT_TYPE.centredTitle && !!declared(TEXT_TYPE.body, level));

  const page = notes.get(facts?.readUInt32LE(SLIDE_ATOM.notes) ?? 0);
  const speakerNotes = page ? readShapes(page, { links, hasBullet }, hidden).content : [];
  const switches = recordIn(slide.container, PPT.showInfo)?.body[SHOW_INFO.switches] ?? 0;
  return {
    ...readShapes(slide, { links, hasBullet }, hidden),
    speakerNotes,
    isHidden: (switches & SHOW_INFO.hidden) !== 0,
  };
}

function readShapes(
  { container, outline }: SlideRecords,
  context: TextContext,
  hidden: Hidden,
): { title: Block[]; content: Block[] } {
  const title: Block[][] = [];

  function shapeBlocks(shape: OfficeRecord): Block[] {
    const data = recordIn(shape, ART.clientData);
    if (FURNITURE.has(recordIn(data, PPT.placeholder)?.body[4])) return [];
    const box = recordIn(shape, ART.textBox);
    const reference = recordIn(box, PPT.outlineTextReference);
    const records = reference ? (outline[reference.body.readUInt32LE(0)] ?? []) : recordsIn(box);
    const type = textTypeOf(records);
    if (type === undefined) return artworkOf(shape);
    const blocks = textBlocksOf(
      records,
      recordIn(data, PPT.tags, PPT.binaryTag, PPT.binaryTagData, PPT.textStyles9),
      context,
    );
    if (type !== TEXT_TYPE.title && type !== TEXT_TYPE.centredTitle) return blocks;
    title.push(blocks);
    return [];
  }

  /** A group's first shape describes the group itself. */
  function groupBlocks(group: OfficeRecord | undefined): Block[] {
    const [own, ...members] = recordsIn(group);
    if (Number(shapeProperties(own).get(SHAPE_PROPERTY.table)) & 1) return tableBlocks(members, shapeBlocks);
    return members
      .filter((member) => !(isHiddenArt(member) && hidden.leavesOut('shapes')))
      .flatMap((member) => (member.type === ART.group ? groupBlocks(member) : shapeBlocks(member)));
  }

  const content = groupBlocks(recordIn(container, PPT.drawing, ART.drawing, ART.group));
  return { title: title.flat(), content };
}

/** A table is a group of rectangles, and of lines that have no area. Only their positions make rows and columns. */
function tableBlocks(shapes: readonly OfficeRecord[], read: (shape: OfficeRecord) => Block[]): Block[] {
  const rows = new Map<number, PlacedCell[]>();
  for (const shape of shapes) {
    const anchor = recordIn(shape, ART.childAnchor)?.body;
    const [left = 0, top = 0, right = 0, bottom = 0] = [0, 4, 8, 12].map((at) => anchor?.readInt32LE(at));
    if (left === right || top === bottom) continue;
    if (!rows.has(top)) rows.set(top, []);
    rows.get(top)?.push({ column: left, blocks: read(shape) });
  }
  return tableOf([...rows].sort(([a], [b]) => a - b).map(([, cells]) => ({ isHeader: false, cells })));
}

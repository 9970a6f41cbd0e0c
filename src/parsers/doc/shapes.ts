import type { Block } from '../../document/block.ts';
import { ART, artworkOf, isHiddenArt } from '../containers/office-art.ts';
import { type OfficeRecord, RECORD_HEADER_SIZE, recordAt, recordIn, recordsIn } from '../containers/records.ts';
import type { Hidden } from '../hidden.ts';
import { type Range, rangesOf, type WordFile } from './word-file.ts';

const PICTURE_HEADER_SIZE = 0x44;
const NAMED_PICTURE = 0x66;

/** A picture that stands in the line, from its place in the data stream. */
export function inlinePicture({ data }: WordFile, at: number): Block[] {
  if (at < 0 || at + PICTURE_HEADER_SIZE + RECORD_HEADER_SIZE > data.length) return [];
  const start = at + PICTURE_HEADER_SIZE;
  const shape = recordAt(data, data.readUInt16LE(at + 6) === NAMED_PICTURE ? start + 1 + data.readUInt8(start) : start);
  return shape.type === ART.shape ? artworkOf(shape) : [];
}

/** The pictures and text boxes that float at each character position of the body. */
export function floatingShapes(
  file: WordFile,
  read: (range: Range) => Block[],
  hidden: Hidden,
): (position: number) => Block[] {
  const anchors = new Map(
    rangesOf(file.structure('shapeAnchors'), 26).map(({ start, record }) => [start, record.readUInt32LE(0)]),
  );
  const base = file.story('textBoxes').start;
  const boxes = new Map<number | undefined, Range>();
  for (const { start, end, record } of rangesOf(file.structure('textBoxTexts'), 22).slice(0, -1)) {
    if (record.readUInt16LE(8) === 0) boxes.set(record.readUInt32LE(14), { start: base + start, end: base + end });
  }
  const idOf = (member: OfficeRecord): number | undefined =>
    recordIn(member.type === ART.group ? recordIn(member, ART.shape) : member, ART.identity)?.body.readUInt32LE(0);
  const members = new Map(recordsIn(bodyDrawing(file.structure('drawings'))).map((member) => [idOf(member), member]));

  const boxBlocks = (id: number | undefined): Block[] => {
    const box = boxes.get(id);
    boxes.delete(id);
    return box ? read(box) : [];
  };
  const blocksOf = (member: OfficeRecord): Block[] => {
    if (isHiddenArt(member) && hidden.leavesOut('shapes')) {
      boxes.delete(idOf(member));
      return [];
    }
    return member.type === ART.group
      ? recordsIn(member).flatMap(blocksOf)
      : [...artworkOf(member), ...boxBlocks(idOf(member))];
  };
  return (position) => {
    const id = anchors.get(position);
    const member = members.get(id);
    members.delete(id);
    return member ? blocksOf(member) : boxBlocks(id);
  };
}

/** After what all drawings share come the body's and the margins', each behind a byte that says which it is. */
function bodyDrawing(bytes: Buffer): OfficeRecord | undefined {
  for (let at = 0; at + RECORD_HEADER_SIZE <= bytes.length; ) {
    const record = recordAt(bytes, at);
    if (record.type === ART.drawing && bytes[at - 1] === 0) return recordIn(record, ART.group);
    at += RECORD_HEADER_SIZE + record.body.length + 1;
  }
  return undefined;
}

import type { Block } from '../../document/block.ts';
import { imageBlock } from '../blocks/image.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type OfficeRecord, recordsIn } from './records.ts';

export const ART = {
  drawing: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  identity: 0xf00a,
  options: 0xf00b,
  textBox: 0xf00d,
  childAnchor: 0xf00f,
  clientData: 0xf011,
  moreOptions: 0xf122,
} as const;

export const SHAPE_PROPERTY = {
  wordArt: 0x00c0,
  picture: 0x0104,
  description: 0x0381,
  table: 0x039f,
  switches: 0x03bf,
} as const;

const IS_COMPLEX = 0x8000;
/** The switch that hides a shape, and the bit that says that this switch is in use. */
const HIDDEN = 0x2_0002;

/** A shape's properties: each a number, or bytes that follow the list of them. */
export function shapeProperties(shape: OfficeRecord | undefined): Map<number, number | Buffer> {
  const properties = new Map<number, number | Buffer>();
  for (const { type, instance: count, body } of recordsIn(shape)) {
    if (type !== ART.options && type !== ART.moreOptions) continue;
    let data = count * 6;
    for (let at = 0; at < count * 6; at += 6) {
      const [id, value] = [body.readUInt16LE(at), body.readUInt32LE(at + 2)];
      // Each of the two lists holds some of the switches.
      const before = id === SHAPE_PROPERTY.switches ? Number(properties.get(id) ?? 0) : 0;
      properties.set(id & 0x3fff, id & IS_COMPLEX ? body.subarray(data, data + value) : (value | before) >>> 0);
      if (id & IS_COMPLEX) data += value;
    }
  }
  return properties;
}

/** A group's first shape describes the group itself. */
export function isHiddenArt(member: OfficeRecord): boolean {
  const shape = member.type === ART.group ? recordsIn(member, ART.shape)[0] : member;
  return (Number(shapeProperties(shape).get(SHAPE_PROPERTY.switches)) & HIDDEN) === HIDDEN;
}

/** The picture or the WordArt that a shape shows, if it does. */
export function artworkOf(shape: OfficeRecord): Block[] {
  const properties = shapeProperties(shape);
  const textOf = (id: number): string => {
    const value = properties.get(id);
    return typeof value === 'object' ? value.toString('utf16le') : '';
  };
  const isPicture = properties.has(SHAPE_PROPERTY.picture);
  return isPicture
    ? [imageBlock({ alt: textOf(SHAPE_PROPERTY.description) })]
    : textBlocks(textOf(SHAPE_PROPERTY.wordArt));
}

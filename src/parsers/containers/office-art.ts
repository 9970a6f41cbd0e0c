import type { Block } from '../../document/block.ts';
import { imageBlock } from '../blocks/image.ts';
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

export const SHAPE_PROPERTY = { picture: 0x0104, description: 0x0381, table: 0x039f } as const;

const IS_COMPLEX = 0x8000;

/** A shape's properties: each a number, or bytes that follow the list of them. */
export function shapeProperties(shape: OfficeRecord | undefined): Map<number, number | Buffer> {
  const properties = new Map<number, number | Buffer>();
  for (const { type, instance: count, body } of recordsIn(shape)) {
    if (type !== ART.options && type !== ART.moreOptions) continue;
    let data = count * 6;
    for (let at = 0; at < count * 6; at += 6) {
      const [id, value] = [body.readUInt16LE(at), body.readUInt32LE(at + 2)];
      properties.set(id & 0x3fff, id & IS_COMPLEX ? body.subarray(data, data + value) : value);
      if (id & IS_COMPLEX) data += value;
    }
  }
  return properties;
}

/** The picture that a shape shows, if it does. */
export function pictureOf(shape: OfficeRecord): Block[] {
  const properties = shapeProperties(shape);
  if (!properties.has(SHAPE_PROPERTY.picture)) return [];
  const description = properties.get(SHAPE_PROPERTY.description);
  return [imageBlock({ alt: typeof description === 'object' ? description.toString('utf16le') : null })];
}

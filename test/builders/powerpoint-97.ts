import { buildCompoundFile, join, padded, u16, u32, utf16 } from './archive.ts';

function record(type: number, instance: number, ...content: Buffer[]) {
  const body = join(...content);
  return join(u16(instance << 4, type), u32(body.length), body);
}

const TEXT_TYPES = { title: 0, body: 1, notes: 2, other: 4 };

/** A line's leading tabs give its level. */
function textBox(type: keyof typeof TEXT_TYPES, lines: string[]) {
  const texts = lines.map((line) => line.trimStart());
  const paragraphs = texts.map((text, i) =>
    join(u32(text.length + 1), u16((lines[i]?.length ?? 0) - text.length), u32(0)),
  );
  const text = texts.join('\r');
  return record(
    0xf00d,
    0,
    record(0x0f9f, 0, u32(TEXT_TYPES[type])),
    record(0x0fa0, 0, utf16(text)),
    record(0x0fa1, 0, ...paragraphs, u32(text.length + 1, 0)),
  );
}

export const textShape = (type: keyof typeof TEXT_TYPES, ...lines: string[]) => record(0xf004, 0, textBox(type, lines));

export const hiddenShape = (text: string) =>
  record(
    0xf004,
    0,
    record(0xf00b, 1, u16(0x03bf), u32(0x2_0002)),
    record(0xf122, 1, u16(0x03bf), u32(0x0600_0000)),
    textBox('other', [text]),
  );

/** Its cells are stored last first: only their positions tell the order. */
export const tableShape = (rows: string[][]) =>
  record(
    0xf003,
    0,
    record(0xf004, 0, record(0xf122, 1, u16(0x039f), u32(1))),
    ...rows
      .flatMap((row, y) =>
        row.map((text, x) =>
          record(0xf004, 0, record(0xf00f, 0, u32(x * 90, y * 20, x * 90 + 90, y * 20 + 20)), textBox('other', [text])),
        ),
      )
      .reverse(),
  );

const drawing = (shapes: Buffer[]) =>
  record(0x040c, 0, record(0xf002, 0, record(0xf003, 0, record(0xf004, 0), ...shapes)));
const MASTER_ID = 1000;

/** The stream opens with a slide that an earlier save left behind. The master gives body text its bullets. */
export function buildPpt(slides: { shapes: Buffer[]; notes?: string; hidden?: boolean }[]) {
  const slide = (shapes: Buffer[], notesId = 0, hidden = false) =>
    record(
      0x03ee,
      0,
      record(0x03ef, 0, padded(u32(0), 12), u32(MASTER_ID, notesId, 0)),
      record(0x03f9, 0, u32(0, 0), u16(0, hidden ? 5 : 1), u32(0)),
      drawing(shapes),
    );
  const entry = (persistId: number, id: number) => record(0x03f3, 0, u32(persistId, 0, 0, id, 0));
  const objects = [
    record(
      0x03e8,
      0,
      record(0x0ff0, 1, entry(2, MASTER_ID)),
      record(0x0ff0, 0, ...slides.map((_, i) => entry(3 + 2 * i, 256 + i))),
      record(0x0ff0, 2, ...slides.map((_, i) => entry(4 + 2 * i, 512 + i))),
    ),
    record(0x03f8, 0, record(0x0fa3, TEXT_TYPES.body, u16(1), u32(1), u16(1), u32(0))),
    ...slides.flatMap(({ shapes, notes = '', hidden }, i) => [
      slide(shapes, 512 + i, hidden),
      record(0x03f0, 0, drawing([textShape('notes', notes)])),
    ]),
  ];
  const stale = slide([textShape('title', 'Deleted slide')]);
  const offsets = [stale.length];
  for (const object of objects) offsets.push((offsets.at(-1) ?? 0) + object.length);
  const directoryAt = offsets.pop() ?? 0;
  // An entry counts its objects in 12 bits, so each object has its own.
  const directory = record(0x1772, 0, Buffer.concat(offsets.map((offset, i) => u32((1 << 20) | (i + 1), offset))));
  return buildCompoundFile({
    'PowerPoint Document': join(stale, ...objects, directory, record(0x0ff5, 0, u32(0, 0, 0, directoryAt, 1, 0, 0))),
    'Current User': record(0x0ff6, 0, u32(20, 0xe391c05f, directoryAt + directory.length)),
  });
}

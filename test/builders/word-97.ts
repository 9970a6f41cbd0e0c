import { buildCompoundFile, join, padded, u8, u16, u32, utf16 } from './archive.ts';

/** A stretch of text. Where it ends a paragraph, `style` and `paragraph` are that paragraph's. */
export interface WordRun {
  text: string;
  characters?: Buffer;
  style?: number;
  paragraph?: Buffer;
}

export const BOLD = join(u16(0x0835), u8(0x81));
export const DELETED = join(u16(0x0800), u8(1));
export const STYLE = { heading: 1, derivedHeading: 2 };
export const inList = (level: number) => join(u16(0x460b, 1, 0x260a), u8(level));

const IN_TABLE = join(u16(0x2416), u8(1));

export const wordRow = (cells: string[], edges: number[]): WordRun[] => [
  ...cells.map((text) => ({ text: `${text}\x07`, paragraph: IN_TABLE })),
  {
    text: '\x07',
    paragraph: join(IN_TABLE, u16(0x2417), u8(1), u16(0xd608, 2 + 2 * edges.length), u8(cells.length), u16(...edges)),
  },
];

const sized = (bytes: Buffer) => join(u16(bytes.length), bytes);
const style = (builtIn: number, base: number, name: string) =>
  sized(join(u16(builtIn, (base << 4) | 1, 2, 0, 0, name.length), utf16(`${name}\0`), sized(u16(0)), sized(u8())));
const STYLES = join(
  sized(padded(u16(3, 10), 18)),
  style(0, 0xfff, 'Normal'),
  style(1, 0, 'Otsikko 1'),
  style(0xffe, 1, 'Oma'),
);

/** One list: numbers at its first level and bullets below. */
const listLevel = (format: number, label: string) =>
  join(padded(join(u32(1), u8(format)), 28), u16(label.length), utf16(label));
const LISTS = join(
  u16(1),
  padded(u32(77), 28),
  listLevel(0, '\0.'),
  ...Array.from({ length: 8 }, () => listLevel(23, '•')),
);

const TEXT_START = 1024;

/** Each run has a formatting page of its own, which the format allows. */
export function buildDoc(body: WordRun[], footnotes: string[] = []) {
  const runs = [...body, ...footnotes.map((text) => ({ text: `\x02${text}\r` }) as WordRun)];
  const text = runs.map((run) => run.text).join('');
  const bodyLength = body.map((run) => run.text).join('').length;
  const offsets = [TEXT_START];
  for (const run of runs) offsets.push((offsets.at(-1) ?? 0) + 2 * run.text.length);
  const firstPage = Math.ceil((TEXT_START + 2 * text.length) / 512);
  const page = (i: number, properties: Buffer) =>
    join(padded(join(u32(...offsets.slice(i, i + 2)), u8(16)), 32), padded(properties, 479), u8(1));
  const pages = runs.flatMap(({ characters = u8(), style = 0, paragraph = u8() }, i) => [
    page(i, join(u8(characters.length), characters)),
    page(i, join(u8(0, Math.ceil(paragraph.length / 2) + 1), u16(style), paragraph)),
  ]);
  const pageTable = (kind: number) => u32(...offsets, ...runs.map((_, i) => firstPage + 2 * i + kind));
  const references = [...text.slice(0, bodyLength)].flatMap((character, at) => (character === '\x02' ? at : []));

  const header = padded(join(u16(0xa5ec, 0xc1, 0, 0x040c, 0, 0x200)), TEXT_START);
  u32(bodyLength, text.length - bodyLength).copy(header, 0x4c);
  let table = u8();
  for (const [index, structure] of Object.entries({
    1: STYLES,
    2: join(u32(...references, bodyLength), u16(...references.map(() => 1))),
    3: u32(...offsets.slice(body.length).map((offset) => (offset - TEXT_START) / 2 - bodyLength)),
    12: pageTable(0),
    13: pageTable(1),
    33: join(u8(2), u32(16, 0, text.length), u16(0), u32(TEXT_START), u16(0)),
    73: LISTS,
    74: join(u32(1), padded(u32(77), 16), u32(-1)),
  })) {
    u32(table.length, structure.length).copy(header, 0x9a + 8 * Number(index));
    table = join(table, structure);
  }
  return buildCompoundFile({
    WordDocument: join(padded(join(header, utf16(text)), firstPage * 512), ...pages),
    '1Table': table,
  });
}

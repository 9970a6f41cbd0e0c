import type { Look } from '../blocks/paragraph.ts';

/** A list of changes to properties, which [MS-DOC] calls sprms: each operand by its operation. The last one wins. */
export type Changes = ReadonlyMap<number, Buffer>;

export const SPRM = {
  deleted: 0x0800,
  isFieldData: 0x0806,
  bold: 0x0835,
  italic: 0x0836,
  strike: 0x0837,
  hidden: 0x083c,
  listLevel: 0x260a,
  inTable: 0x2416,
  endsRow: 0x2417,
  endsInnerCell: 0x244b,
  endsInnerRow: 0x244c,
  outlineLevel: 0x2640,
  underline: 0x2a3e,
  script: 0x2a48,
  doubleStrike: 0x2a53,
  headerRow: 0x3404,
  list: 0x460b,
  characterStyle: 0x4a30,
  font: 0x4a4f,
  tableProperties: 0x646b,
  moreProperties: 0x6646,
  tableDepth: 0x6649,
  picture: 0x6a03,
  symbol: 0x6a09,
  tabs: 0xc615,
  cellEdges: 0xd608,
} as const;

/** By an operation's top three bits; 0 where the operand starts with its own size. */
const OPERAND_SIZES = [1, 1, 2, 4, 2, 2, 0, 3];

export function readChanges(bytes: Buffer): Map<number, Buffer> {
  const changes = new Map<number, Buffer>();
  for (let at = 0; at + 2 < bytes.length; ) {
    const operation = bytes.readUInt16LE(at);
    at += 2;
    const end = at + (OPERAND_SIZES[operation >> 13] || variableSize(operation, bytes.subarray(at)));
    if (end <= bytes.length) changes.set(operation, bytes.subarray(at, end));
    at = end;
  }
  return changes;
}

function variableSize(operation: number, operand: Buffer): number {
  const [size = 0, second = 0] = operand;
  if (operation === SPRM.cellEdges) return size + 256 * second + 1;
  if (operation !== SPRM.tabs || size < 255) return size + 1;
  return 3 + 4 * second + 3 * (operand[2 + 4 * second] ?? 0);
}

export function numberOf(changes: Changes, operation: number): number | undefined {
  const operand = changes.get(operation);
  return operand?.readIntLE(0, operand.length);
}

const SWITCHES = ['bold', 'italic', 'strike', 'hidden'] as const;
const SCRIPTS = ['none', 'super', 'sub'] as const;

/** A switch is off (0), on (1), as its style has it (0x80) or the opposite (0x81). */
export function lookOf(changes: Changes, base: Look): Look {
  if (changes.size === 0) return base;
  const look = { ...base };
  for (const name of SWITCHES) {
    const value = changes.get(SPRM[name])?.[0];
    if (value !== undefined) look[name] = (value & 1) !== (value & 0x80 && base[name] ? 1 : 0);
  }
  if (changes.has(SPRM.underline)) look.underline = numberOf(changes, SPRM.underline) !== 0;
  if (changes.has(SPRM.script)) look.script = SCRIPTS[numberOf(changes, SPRM.script) ?? 0];
  if (numberOf(changes, SPRM.doubleStrike) === 1) look.strike = true;
  return look;
}

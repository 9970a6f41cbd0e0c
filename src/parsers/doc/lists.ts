import type { ParagraphFormat } from '../blocks/flow.ts';
import { ListCounter, type ListLevel, listFormatOf } from '../blocks/list-counter.ts';
import type { Style } from './styles.ts';
import type { WordFile } from './word-file.ts';

interface List {
  readonly levels: ListLevel[];
  readonly counter: ListCounter;
  readonly restarts: Set<number>;
}

const DEFINITION_SIZE = 28;
const LEVEL_SIZE = 28;
const OVERRIDE_SIZE = 16;
const LEVELS = 9;
const OVERRIDES = { start: 0x10, format: 0x20 };

/** A level, and where the next thing starts. In its label, the characters 0 to 8 stand for the counts. */
function readLevel(bytes: Buffer, at: number): [ListLevel, number] {
  const label = at + LEVEL_SIZE + bytes.readUInt8(at + 24) + bytes.readUInt8(at + 25);
  const end = label + 2 + 2 * bytes.readUInt16LE(label);
  const template = Array.from(bytes.toString('utf16le', label + 2, end), (character) =>
    character.charCodeAt(0) < LEVELS ? `%${character.charCodeAt(0) + 1}` : character,
  ).join('');
  return [{ start: bytes.readInt32LE(at), format: listFormatOf(bytes.readUInt8(at + 4)), template }, end];
}

function readDefinitions(bytes: Buffer): Map<number, Omit<List, 'restarts'>> {
  const count = bytes.length > 0 ? bytes.readUInt16LE(0) : 0;
  const definitions = new Map<number, Omit<List, 'restarts'>>();
  let next = 2 + count * DEFINITION_SIZE;
  for (let at = 2; at < 2 + count * DEFINITION_SIZE; at += DEFINITION_SIZE) {
    const levels = Array.from({ length: bytes.readUInt8(at + 26) & 1 ? 1 : LEVELS }, () => {
      const [level, end] = readLevel(bytes, next);
      next = end;
      return level;
    });
    definitions.set(bytes.readInt32LE(at), { levels, counter: new ListCounter() });
  }
  return definitions;
}

/** A paragraph names an override, which names a definition and may change some of its levels. */
function readOverrides(file: WordFile): List[] {
  const definitions = readDefinitions(file.structure('lists', true));
  const bytes = file.structure('listOverrides');
  const count = bytes.length > 0 ? Math.min(bytes.readUInt32LE(0), bytes.length) : 0;
  let next = 4 + count * OVERRIDE_SIZE;
  return Array.from({ length: count }, (_, i) => {
    const definition = definitions.get(bytes.readInt32LE(4 + i * OVERRIDE_SIZE));
    const list = {
      levels: [...(definition?.levels ?? [])],
      counter: definition?.counter ?? new ListCounter(),
      restarts: new Set<number>(),
    };
    next += 4;
    for (let left = bytes.readUInt8(16 + i * OVERRIDE_SIZE); left > 0 && next + 8 <= bytes.length; left--) {
      const [start, flags] = [bytes.readInt32LE(next), bytes.readUInt8(next + 4)];
      const [index, level] = [flags & 0xf, list.levels[flags & 0xf]];
      next += 8;
      if (flags & OVERRIDES.format) [list.levels[index], next] = readLevel(bytes, next);
      else if (flags & OVERRIDES.start && level) list.levels[index] = { ...level, start };
      if (flags & OVERRIDES.start) list.restarts.add(index);
    }
    return list;
  });
}

/** Counts a paragraph in its list, if it is in one. */
export function readLists(file: WordFile): (style: Style) => ParagraphFormat {
  const lists = readOverrides(file);
  return ({ list: number = 0, listLevel = 0 }) => {
    const list = lists[Math.abs(number) - 1];
    if (list?.restarts.delete(listLevel)) list.counter.restart(listLevel);
    return list?.counter.next(list.levels, listLevel) ?? {};
  };
}

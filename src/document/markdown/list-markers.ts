import type { BlockOf } from '../block.ts';

interface OpenItem {
  readonly level: number;
  /** Null after a bullet. */
  readonly number: number | null;
  readonly delimiter: '.' | ')';
  /** The column at which its text starts. */
  readonly indent: number;
}

export interface ListMarker {
  /** The indent, the bullet or number, and a space. */
  readonly prefix: string;
  readonly number: number | null;
  /** Straight after a line of text, this marker would be read as more of that text. */
  readonly needsBlankLine: boolean;
}

const MAX_NUMBER = 999_999_999;
const OTHER_DELIMITER = { '.': ')', ')': '.' } as const;

/** Numbers and indents the items of one list, in order. An item that skips levels nests one deeper. */
export function listMarkers(): (item: BlockOf<'list_item'>) => ListMarker {
  const open: OpenItem[] = [];
  return (item) => {
    let sibling: OpenItem | undefined;
    while ((open.at(-1)?.level ?? -1) >= item.level) sibling = open.pop();
    const stated = item.number !== undefined && item.number >= 0 ? Math.trunc(item.number) : undefined;
    const number = item.ordered ? Math.min(stated ?? (sibling?.number ?? 0) + 1, MAX_NUMBER) : null;
    const before = sibling?.number ?? null;
    // A reader would count on through a list that starts again, unless its delimiter changes.
    const restarts = number !== null && before !== null && number <= before;
    const kept = (number !== null && sibling?.delimiter) || '.';
    const delimiter = restarts ? OTHER_DELIMITER[kept] : kept;
    const prefix = ' '.repeat(open.at(-1)?.indent ?? 0) + (number === null ? '- ' : `${number}${delimiter} `);
    open.push({ level: item.level, number, delimiter, indent: prefix.length });
    return { prefix, number, needsBlankLine: number !== null && number !== 1 && before === null };
  };
}

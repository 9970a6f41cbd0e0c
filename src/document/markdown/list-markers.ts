import type { BlockOf } from '../block.ts';

interface OpenItem {
  readonly level: number;
  /** Null after a bullet. */
  readonly number: number | null;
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

/** Numbers and indents the items of one list, in order. An item that skips levels nests one deeper. */
export function listMarkers(): (item: BlockOf<'list_item'>) => ListMarker {
  const open: OpenItem[] = [];
  return (item) => {
    let sibling: OpenItem | undefined;
    while ((open.at(-1)?.level ?? -1) >= item.level) sibling = open.pop();
    const stated = item.number !== undefined && item.number >= 0 ? Math.trunc(item.number) : undefined;
    const number = item.ordered ? Math.min(stated ?? (sibling?.number ?? 0) + 1, MAX_NUMBER) : null;
    const prefix = ' '.repeat(open.at(-1)?.indent ?? 0) + (number === null ? '- ' : `${number}. `);
    open.push({ level: item.level, number, indent: prefix.length });
    return { prefix, number, needsBlankLine: number !== null && number !== 1 && (sibling?.number ?? null) === null };
  };
}

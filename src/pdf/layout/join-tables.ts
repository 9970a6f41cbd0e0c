import { widthOf } from '../../document/box.ts';
import type { Draft, TableDraft } from './drafts.ts';
import type { Table } from './table.ts';

/** Joins a table that ends one page to its rest at the top of the next, without the header that it repeats there. */
export function joinTables(drafts: readonly Draft[]): Draft[] {
  let open: TableDraft | undefined;
  return drafts.filter((draft) => {
    if (draft.kind === 'block' || (draft.kind === 'text' && draft.aside)) return true;
    const [part] = draft.kind === 'table' ? draft.parts : [];
    const [first, last] = [open?.parts[0], open?.parts.at(-1)];
    if (open && part && first && last && part.page === last.page + 1 && isAlike(part, last)) {
      const repeats = topRowOf(part) === topRowOf(first);
      // Labels of its own begin another table.
      if (repeats || !part.cells[0]?.flat().every((line) => line.bold)) {
        open.parts.push(repeats ? { ...part, cells: part.cells.slice(1) } : part);
        open.place = { ...open.place, lastPage: part.page };
        return false;
      }
    }
    open = draft.kind === 'table' ? draft : undefined;
    return true;
  });
}

/** The share by which the parts of one table may differ in width. */
const WIDTH_TOLERANCE = 0.1;

const isAlike = (a: Table, b: Table): boolean =>
  a.cells[0]?.length === b.cells[0]?.length &&
  Math.abs(widthOf(a.box) - widthOf(b.box)) < WIDTH_TOLERANCE * widthOf(a.box);

const topRowOf = ({ cells: [row = []] }: Table): string => row.flatMap((cell) => cell.map((line) => line.text)).join();

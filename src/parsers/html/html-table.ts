import type { Block } from '../../document/block.ts';
import { type PlacedRow, tableOf } from '../blocks/table.ts';
import { checkLimit } from '../limits.ts';
import { lookWithin } from './html-look.ts';
import { attributeOf, childrenNamed, type HtmlElement, integerOf } from './html-tree.ts';

const WIDEST_SPAN = 1000;

export function htmlTable(table: HtmlElement, read: (element: HtmlElement) => Block[]): Block[] {
  const shown = (parent: HtmlElement, ...names: string[]): HtmlElement[] =>
    childrenNamed(parent, ...names).filter((element) => !lookWithin(element, {}).hidden);
  let positions = 0;

  function readGroup(group: HtmlElement): PlacedRow[] {
    /** For each column, the first row that no cell above reaches into. */
    const freeFrom: number[] = [];
    return shown(group, 'tr').map((row, y) => {
      const elements = shown(row, 'td', 'th');
      let x = 0;
      const cells = elements.map((cell) => {
        while ((freeFrom[x] ?? 0) > y) x++;
        const column = x;
        const end = x + Math.min(Math.max(integerOf(cell, 'colspan') ?? 1, 1), WIDEST_SPAN);
        for (const rows = (integerOf(cell, 'rowspan') ?? 1) || Number.POSITIVE_INFINITY; x < end; x++)
          freeFrom[x] = y + rows;
        checkLimit('cells', positions + x);
        return { column, blocks: read(cell) };
      });
      positions += x;
      const labels = elements.every((cell, i) => cell.tagName === 'th' || cells[i]?.blocks.length === 0);
      return { isHeader: group.tagName === 'thead' || labels, cells };
    });
  }

  const rows = ['thead', 'tbody', 'tfoot'].flatMap((name) => shown(table, name)).flatMap(readGroup);
  const content = isLayout(table, rows)
    ? rows.flatMap(({ cells }) => cells.flatMap(({ blocks }) => blocks))
    : tableOf(rows);
  return [...shown(table, 'caption').flatMap(read), ...content];
}

/** Old pages and e-mail lay themselves out with tables. Those have no header, and hold whole sections in a cell. */
function isLayout(table: HtmlElement, rows: readonly PlacedRow[]): boolean {
  if (/^(presentation|none)$/.test(attributeOf(table, 'role') ?? '')) return true;
  const holdsSection = (blocks: readonly Block[]): boolean =>
    blocks.length > 1 && blocks.some(({ type }) => type === 'heading');
  return (
    !rows.some(({ isHeader }) => isHeader) && rows.some(({ cells }) => cells.some(({ blocks }) => holdsSection(blocks)))
  );
}

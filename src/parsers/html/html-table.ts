import type { Block } from '../../document/block.ts';
import { type PlacedRow, tableOf } from '../blocks/table.ts';
import { elements, integerAttribute, type XmlElement } from '../containers/xml.ts';
import { checkLimit } from '../limits.ts';

const WIDEST_SPAN = 1000;

/** Rows and cells are found inside the forms and fonts that old pages wrap them in. What else lies there is `stray`. */
function partsOf(parent: XmlElement, names: RegExp, stray: XmlElement, parts: XmlElement[] = []): XmlElement[] {
  for (const node of parent.children) {
    if (typeof node === 'string') stray.children.push(node);
    else if (names.test(node.name)) parts.push(node);
    else if (elements(node).some(({ name }) => /^t[rdh]$/.test(name))) partsOf(node, names, stray, parts);
    else stray.children.push(node);
  }
  return parts;
}

export function htmlTable(table: XmlElement, read: (element: XmlElement) => Block[]): Block[] {
  const stray: XmlElement = { name: 'div', attributes: {}, children: [] };
  let positions = 0;

  function readGroup(group: readonly XmlElement[], isHead = false): PlacedRow[] {
    /** For each column, the first row that no cell above reaches into. */
    const freeFrom: number[] = [];
    return group.map((row, y) => {
      const members = partsOf(row, /^t[dh]$/, stray);
      let x = 0;
      const cells = members.map((cell) => {
        while ((freeFrom[x] ?? 0) > y) x++;
        const column = x;
        const end = x + Math.min(Math.max(integerAttribute(cell, 'colspan') ?? 1, 1), WIDEST_SPAN);
        for (const rows = (integerAttribute(cell, 'rowspan') ?? 1) || Number.POSITIVE_INFINITY; x < end; x++)
          freeFrom[x] = y + rows;
        checkLimit('cells', positions + x);
        return { column, blocks: read(cell) };
      });
      positions += x;
      return {
        isHeader: isHead || members.every((cell, i) => cell.name === 'th' || cells[i]?.blocks.length === 0),
        cells,
      };
    });
  }

  const parts = partsOf(table, /^t(r|head|body|foot)$/, stray);
  const named = (wanted: string): XmlElement[] => parts.filter(({ name }) => name === wanted);
  const groups = (name: string): PlacedRow[] =>
    named(name).flatMap((group) => readGroup(partsOf(group, /^tr$/, stray), name === 'thead'));
  const rows = [...groups('thead'), ...readGroup(named('tr')), ...groups('tbody'), ...groups('tfoot')];
  const content = isLayout(table, rows)
    ? rows.flatMap(({ cells }) => cells.flatMap(({ blocks }) => blocks))
    : tableOf(rows);
  // The caption is among the strays, which a browser too shows above the table.
  return [...read(stray), ...content];
}

/** Old pages and e-mail lay themselves out with tables. Those have no header, and hold whole sections in a cell. */
function isLayout(table: XmlElement, rows: readonly PlacedRow[]): boolean {
  if (/^(presentation|none)$/.test(table.attributes.role ?? '')) return true;
  const holdsSection = (blocks: readonly Block[]): boolean =>
    blocks.length > 1 && blocks.some(({ type }) => type === 'heading');
  return (
    !rows.some(({ isHeader }) => isHeader) && rows.some(({ cells }) => cells.some(({ blocks }) => holdsSection(blocks)))
  );
}

import type { Block } from '../../document/block.ts';
import type { Direction } from '../../document/page.ts';
import { codeOf } from './code.ts';
import { type Draft, type TableDraft, type TextDraft, textDraft } from './drafts.ts';
import { boxAround, directionOf, startOf } from './geometry.ts';
import { inlinesOf, type Wording } from './inlines.ts';
import { passagesOf } from './passages.ts';
import { type Row, rowsOf } from './row.ts';
import { type Cell, hasHeader } from './table.ts';

/** In ems. Markers nearer than this are of one level, as "9." and "10." are. */
const SAME_INDENT = 0.75;

interface OpenItem {
  /** Where its marker stands. */
  readonly start: number;
  readonly kind: string;
  readonly draft: TextDraft;
}

/** The finished blocks of a run of drafts. */
export function blocksOf(drafts: readonly Draft[], wording: Wording): Block[] {
  let items: OpenItem[] = [];
  return drafts.map((draft): Block => {
    const { place } = draft;
    if (draft.kind === 'block') return { ...draft.block, place };
    if (draft.kind === 'table') return tableBlock(draft, wording);
    const { marker, heading } = draft;
    if (marker && !heading && !draft.aside) {
      items = nest(items, draft);
      const blocks = [{ type: 'paragraph', inlines: inlinesOf(draft, wording, marker.length, false), place } as const];
      const number = marker.number === undefined ? {} : { number: marker.number };
      return {
        type: 'list_item',
        level: items.length - 1,
        ordered: marker.kind === 'number',
        ...number,
        blocks,
        place,
      };
    }
    if (!draft.aside) items = [];
    if (draft.code) return { type: 'code_block', language: null, code: codeOf(draft.rows), place };
    if (heading) return { type: 'heading', level: heading, inlines: inlinesOf(draft, wording, 0, true), place };
    return { type: 'paragraph', inlines: inlinesOf(draft, wording, 0, false), place };
  });
}

/** The items that are open once this one has begun, outermost first. */
function nest(items: readonly OpenItem[], draft: TextDraft): OpenItem[] {
  const { box, direction, size, text } = draft.rows[0] as Row;
  const kind = draft.marker?.kind === 'bullet' ? text.charAt(0) : (draft.marker?.kind ?? '');
  const item = { start: startOf(box, direction), kind, draft };
  // Positions say nothing across columns and pages, so there an item joins the last of its kind.
  const sibling = items.findLastIndex((open) => open.kind === kind);
  if (items.at(-1)?.draft.column !== draft.column) {
    const shift = item.start - (items[sibling]?.start ?? 0);
    const outer = items.slice(0, Math.max(sibling, 0)).map((open) => ({ ...open, start: open.start + shift }));
    return [...outer, item];
  }
  const holds = (open: OpenItem): boolean =>
    item.start - open.start > (open.kind === 'number' && kind !== 'number' ? -SAME_INDENT : SAME_INDENT) * size;
  return [...items.slice(0, items.findLastIndex(holds) + 1), item];
}

function tableBlock({ parts, place }: TableDraft, wording: Wording): Block {
  const rows = parts.flatMap((part, partIndex) => {
    const direction = directionOf(part.cells.flat(2));
    return part.cells.map((cells, index) => ({
      isHeader: partIndex === 0 && index === 0 && hasHeader(part),
      cells: cells.map((cell) => ({ blocks: cellBlocks(cell, part.page, direction, wording) })),
    }));
  });
  return { type: 'table', rows, place };
}

function cellBlocks(cell: Cell, page: number, direction: Direction, wording: Wording): Block[] {
  if (cell.length === 0) return [];
  const passages = passagesOf(rowsOf(cell, direction), boxAround(cell), 'cell');
  // A lone "- 5" or "1. Name" in a cell is no list.
  return blocksOf(
    passages.map((passage) => textDraft(passage, page, null, cell.length === 1)),
    wording,
  );
}

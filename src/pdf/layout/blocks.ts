import type { Block } from '../../document/block.ts';
import { displayedFormula, soleFormula } from '../../document/formulas/formula.ts';
import type { Direction } from '../../document/page.ts';
import { codeOf } from './code.ts';
import { type Draft, type TableDraft, type TextDraft, textDraft } from './drafts.ts';
import { boxAround, directionOf, startOf } from './geometry.ts';
import { inlinesOf } from './inlines.ts';
import { passagesOf } from './passages.ts';
import { type Row, rowsOf } from './row.ts';
import { type Cell, hasHeader } from './table.ts';
import type { Wording } from './wording.ts';

/** In ems. Markers nearer than this are of one level, as "9." and "10." are. */
const SAME_INDENT = 0.75;
/** In ems: how far in, and how far below, more of an item may stand. */
const MAX_HANG = 4;
const MAX_ITEM_GAP = 1.2;

interface OpenItem {
  /** Where its marker stands. */
  readonly start: number;
  readonly kind: string;
  readonly draft: TextDraft;
  readonly blocks: Block[];
}

/** The finished blocks of a run of drafts. */
export function blocksOf(drafts: readonly Draft[], wording: Wording): Block[] {
  const blocks: Block[] = [];
  let items: OpenItem[] = [];
  for (const draft of drafts) {
    const { place } = draft;
    if (draft.kind !== 'text') {
      blocks.push(draft.kind === 'table' ? tableBlock(draft, wording) : { ...draft.block, place });
    } else if (draft.marker && !draft.heading && !draft.aside) {
      const { kind, number, length } = draft.marker;
      const own = [textBlock(draft, wording, length)];
      items = nest(items, draft, own);
      const level = items.length - 1;
      blocks.push({
        type: 'list_item',
        level,
        ordered: kind === 'number',
        ...(number !== undefined && { number }),
        blocks: own,
        place,
      });
    } else {
      const item = items.at(-1);
      const last = blocks.at(-1);
      const within = item && last?.type === 'list_item' && goesOnWith(item, draft);
      (within ? item.blocks : blocks).push(textBlock(draft, wording, 0));
      if (!within && !draft.aside) items = [];
    }
  }
  return blocks;
}

function textBlock(draft: TextDraft, wording: Wording, skip: number): Block {
  const { code, heading, place } = draft;
  if (code) return { type: 'code_block', language: null, code: codeOf(draft.rows), place };
  if (heading) return { type: 'heading', level: heading, inlines: inlinesOf(draft, wording, 0, true), place };
  const inlines = inlinesOf(draft, wording, skip, false);
  const formula = skip === 0 ? soleFormula(inlines) : undefined;
  return formula ? { ...displayedFormula(formula), place } : { type: 'paragraph', inlines, place };
}

/** A passage that stands wholly under an item's text, close below it, is more of that item. */
function goesOnWith(item: OpenItem, { rows, place, column, heading, aside }: TextDraft): boolean {
  const { direction, size } = item.draft.rows[0] as Row;
  const indents = rows.map((row) => (startOf(row.box, direction) - item.start) / size);
  const gap = place.box.top - (item.blocks.at(-1)?.place?.box.bottom ?? 0);
  if (heading || aside || column !== item.draft.column || place.lastPage || gap > MAX_ITEM_GAP * size) return false;
  return indents.every((indent) => indent > SAME_INDENT) && (indents[0] as number) < MAX_HANG;
}

/** The items that are open once this one has begun, outermost first. */
function nest(items: readonly OpenItem[], draft: TextDraft, blocks: Block[]): OpenItem[] {
  const { box, direction, size, text } = draft.rows[0] as Row;
  const kind = draft.marker?.kind === 'bullet' ? text.charAt(0) : (draft.marker?.kind ?? '');
  const item = { start: startOf(box, direction), kind, draft, blocks };
  // Positions say nothing across columns and pages, so there an item joins the last of its kind.
  const sibling = items.findLastIndex((open) => open.kind === kind);
  if (items.at(-1)?.draft.column !== draft.column) {
    const shift = item.start - (items[sibling]?.start ?? 0);
    const outer = items.slice(0, Math.max(sibling, 0)).map((open) => ({ ...open, start: open.start + shift }));
    return [...outer, item];
  }
  // These hold an item even at their own indent: a number any other kind, and a bullet with a colon its dashes.
  const outranks = (open: OpenItem): boolean =>
    open.kind !== kind && (open.kind === 'number' || (kind === 'dash' && !!open.draft.rows.at(-1)?.text.endsWith(':')));
  const holds = (open: OpenItem): boolean => item.start - open.start > (outranks(open) ? -1 : 1) * SAME_INDENT * size;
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

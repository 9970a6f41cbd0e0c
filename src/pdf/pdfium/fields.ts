import type { TypedValue } from '../drawing.ts';
import type { PdfObject } from './pdf-object.ts';

const FLAG = { multiline: 1 << 12, password: 1 << 13, pushButton: 1 << 16, comb: 1 << 24 };
/** A field's parents may form a loop. */
const MAX_DEPTH = 32;
const ALIGNMENTS = ['left', 'centre', 'right'] as const;
const FONT_SIZE = /([\d.]+)\s+Tf/;
const TICK = '☑';

/** What an annotation says in writing. */
export interface Entry {
  /** Null where it states none. */
  readonly value: TypedValue | null;
  /** Whether the text of its appearance, if it has any, is to be read in place of the value. */
  readonly isDrawn: boolean;
}

export const NO_ENTRY: Entry = { value: null, isDrawn: false };

function inherited(widget: PdfObject, key: string): PdfObject {
  let field = widget;
  for (let depth = 0; depth < MAX_DEPTH && field.type && !field.get(key).type; depth++) field = field.get('Parent');
  return field.get(key);
}

function typed(annotation: PdfObject, text: string, wraps: boolean): TypedValue | null {
  const size = Number(FONT_SIZE.exec(inherited(annotation, 'DA').text)?.[1]) || null;
  return text.trim() ? { text, size, wraps, alignment: ALIGNMENTS[inherited(annotation, 'Q').number] ?? 'left' } : null;
}

export const entryOfNote = (note: PdfObject): Entry => ({
  value: typed(note, note.get('Contents').text, true),
  isDrawn: true,
});

/** A list may show other words than it stores. */
function chosenIn(widget: PdfObject): string {
  const labels = new Map(inherited(widget, 'Opt').items.map(({ items }) => [items[0]?.text, items.at(-1)?.text]));
  return inherited(widget, 'V')
    .items.map(({ text }) => labels.get(text) ?? text)
    .join(', ');
}

/** `form` is the file's /AcroForm. */
export function entryOfField(widget: PdfObject, form: PdfObject): Entry {
  const flags = inherited(widget, 'Ff').number;
  const stated = (text: string, isDrawn = false): Entry => ({
    value: typed(widget, text, (flags & FLAG.multiline) !== 0),
    isDrawn,
  });
  switch (inherited(widget, 'FT').name) {
    case 'Tx': {
      // A comb is drawn a letter to a cell, and a form may say that its appearances are out of date.
      const isDrawn = !(flags & FLAG.comb) && !form.get('NeedAppearances').isTrue;
      return flags & FLAG.password ? NO_ENTRY : stated(inherited(widget, 'V').text, isDrawn);
    }
    case 'Ch':
      return stated(chosenIn(widget));
    case 'Btn': {
      const state = widget.get('AS').name ?? (widget.get('FT').type ? widget.get('V').name : null) ?? 'Off';
      return flags & FLAG.pushButton || state === 'Off' ? NO_ENTRY : stated(TICK);
    }
    default:
      return { value: null, isDrawn: true };
  }
}

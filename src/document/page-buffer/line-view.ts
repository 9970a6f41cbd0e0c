import type { Box } from '../box.ts';
import { STYLE, type Table, UNITS } from '../glyphs.ts';
import type { Direction, Line, Word } from '../page.ts';
import { LINE, type Tables } from './format.ts';

export interface LineColumns extends Pick<Tables, 'lines' | 'words'> {
  readonly text: string;
  readonly fonts: readonly string[];
}

const pointsAt = (column: Int32Array, row: number): number => (column[row] as number) / UNITS.point;
const startOf = (ends: Int32Array, row: number): number => (row > 0 ? (ends[row - 1] as number) : 0);

export const boxAt = ({ left, top, right, bottom }: Table<keyof Box>, row: number): Box => ({
  left: pointsAt(left, row),
  top: pointsAt(top, row),
  right: pointsAt(right, row),
  bottom: pointsAt(bottom, row),
});

function wordAt({ words, text }: LineColumns, row: number): Word {
  const style = words.style[row] as number;
  const word = {
    text: text.slice(startOf(words.end, row), (words.end[row] as number) - 1),
    left: pointsAt(words.left, row),
    right: pointsAt(words.right, row),
    size: pointsAt(words.size, row),
    bold: (style & STYLE.bold) !== 0,
    italic: (style & STYLE.italic) !== 0,
    monospace: (style & STYLE.monospace) !== 0,
  };
  return style & STYLE.struck ? { ...word, struck: true } : word;
}

/** A row of the table of lines. Its words stay in their columns until they are asked for, which splitting never does. */
class LineView implements Line {
  /** An own property, so that a copy of the line has it too. */
  static readonly #WORDS: PropertyDescriptor = {
    enumerable: true,
    get(this: LineView): readonly Word[] {
      this.#words ??= this.#readWords();
      return this.#words;
    },
  };

  declare readonly words: readonly Word[];
  readonly text: string;
  readonly box: Box;
  readonly direction: Direction;
  readonly size: number;
  readonly bold: boolean;
  readonly font: string;
  readonly colour: number;
  readonly role: Line['role'];
  readonly garbled: boolean;
  readonly doubtful: boolean;
  readonly key: number | undefined;
  readonly #columns: LineColumns;
  readonly #row: number;
  #words: readonly Word[] | undefined;

  constructor(columns: LineColumns, row: number) {
    const { lines, words } = columns;
    const flags = lines.flags[row] as number;
    const start = startOf(words.end, startOf(lines.end, row));
    this.#columns = columns;
    this.#row = row;
    this.text = columns.text.slice(start, Math.max(start, startOf(words.end, lines.end[row] as number) - 1));
    this.box = boxAt(lines, row);
    this.direction = flags & LINE.rtl ? 'rtl' : 'ltr';
    this.size = pointsAt(lines.size, row);
    this.bold = (flags & LINE.bold) !== 0;
    this.font = columns.fonts[lines.font[row] as number] as string;
    this.colour = lines.colour[row] as number;
    this.role = flags & LINE.watermark ? 'watermark' : flags & LINE.turned ? 'turned' : 'text';
    this.garbled = (flags & LINE.garbled) !== 0;
    this.doubtful = (flags & LINE.doubtful) !== 0;
    this.key = (lines.key[row] as number) < 0 ? undefined : lines.key[row];
    Object.defineProperty(this, 'words', LineView.#WORDS);
  }

  static opensInMonospace(line: Line): boolean {
    if (!(#row in line)) return line.words[0]?.monospace ?? false;
    const { lines, words } = line.#columns;
    return line.text !== '' && ((words.style[startOf(lines.end, line.#row)] as number) & STYLE.monospace) !== 0;
  }

  #readWords(): Word[] {
    const { end } = this.#columns.lines;
    const words: Word[] = [];
    for (let row = startOf(end, this.#row); row < (end[this.#row] as number); row++)
      words.push(wordAt(this.#columns, row));
    return words;
  }
}

/** Told without making the line's words, for passes over a whole book. */
export const { opensInMonospace } = LineView;

export function linesIn(columns: LineColumns): Line[] {
  const lines: Line[] = [];
  for (let row = 0; row < columns.lines.count; row++) lines.push(new LineView(columns, row));
  return lines;
}

import type { Block } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { checkLimit } from '../limits.ts';
import { packedNumber, showBoolean, showError } from '../sheets/binary-values.ts';
import { Sheet, sharedString } from '../sheets/sheet.ts';
import { Globals } from './biff-globals.ts';
import { type BiffRecord, biffRecords, StringReader } from './biff-records.ts';

const URL_MONIKER = Buffer.from('e0c9ea79f9bace118c8200aa004ba90b', 'hex');
const COMMENT = 0x19;

/** The sheets of a workbook from Excel 5 to 2003. */
export function biffWorkbookBlocks(stream: Buffer): Block[] {
  if (biffRecords(stream).next().value?.kind !== 'begin') {
    throw new FascicleError(
      'UNREADABLE_FILE',
      'The workbook is damaged, or older than Excel 5. Save it again as XLSX.',
    );
  }
  const globals = new Globals(stream);
  const blocks: Block[][] = [];
  // A chart's records nest inside its sheet's, and hold copies of cells.
  const open: SheetReader[] = [];
  for (const record of biffRecords(stream)) {
    const { kind } = record;
    if (kind === 'begin') checkLimit('nesting', open.push(new SheetReader(globals, record.offset)));
    else if (kind === 'end') {
      const sheet = open.pop();
      if (sheet && open.length === 0) blocks.push(sheet.blocks());
    } else if (kind && open.length === 1) {
      globals.read(record);
      open[0]?.read(record);
    }
  }
  if (open.length > 0) throw new Error('The workbook is cut short');
  return blocks.flat();
}

class SheetReader {
  readonly #globals: Globals;
  readonly #offset: number;
  readonly #sheet = new Sheet();
  readonly #textBoxes: Block[][] = [];
  /** A formula whose result is a string leaves it to the next record. */
  #formula: Buffer | undefined;
  #objectType: number | undefined;

  constructor(globals: Globals, offset: number) {
    [this.#globals, this.#offset] = [globals, offset];
  }

  blocks(): Block[] {
    return this.#sheet.blocks(this.#globals.names.get(this.#offset), this.#textBoxes.flat());
  }

  read(record: BiffRecord): void {
    const { body, kind } = record;
    const { formats, strings } = this.#globals;
    if (kind === 'sharedString')
      this.#sheet.set(body.readUInt16LE(0), body.readUInt16LE(2), sharedString(strings, body.readUInt32LE(6)));
    else if (kind === 'string' || kind === 'richString') this.#set(body, this.#globals.stringAt(record, 6, 2));
    else if (kind === 'double') this.#set(body, formats.show(body.readDoubleLE(6), body.readUInt16LE(4)));
    else if (kind === 'booleanOrError') this.#set(body, (body[7] ? showError : showBoolean)(body.readUInt8(6)));
    else if (kind === 'formula') this.#readFormula(body);
    else if (kind === 'formulaString' && this.#formula) this.#set(this.#formula, this.#globals.stringAt(record, 0, 2));
    else if (kind === 'link') this.#sheet.link(body.readUInt16LE(0), body.readUInt16LE(4), urlIn(body));
    else if (kind === 'object') this.#objectType = body[4];
    else if (kind === 'objectText' && this.#objectType !== COMMENT) {
      this.#textBoxes.push(textBlocks(new StringReader(record, body.length).unicode(body.readUInt16LE(10))));
    } else if (kind === 'packed' || kind === 'packedRun') {
      for (let at = 4, i = 0; at + 6 <= body.length; at += 6, i++)
        this.#set(body, formats.show(packedNumber(body, at + 2), body.readUInt16LE(at)), i);
    }
  }

  /** A cell's record starts with its row and column. */
  #set(cell: Buffer, text: string, further = 0): void {
    this.#sheet.set(cell.readUInt16LE(0), cell.readUInt16LE(2) + further, text);
  }

  /** A result that is no number hides in the bits of a NaN, behind a byte that gives its type. */
  #readFormula(body: Buffer): void {
    this.#formula = body;
    if (body.readUInt16LE(12) !== 0xffff)
      this.#set(body, this.#globals.formats.show(body.readDoubleLE(6), body.readUInt16LE(4)));
    else if (body[6] === 1 || body[6] === 2)
      this.#set(body, (body[6] === 1 ? showBoolean : showError)(body.readUInt8(8)));
  }
}

function urlIn(link: Buffer): string | undefined {
  const at = link.indexOf(URL_MONIKER);
  return at < 0 ? undefined : link.toString('utf16le', at + URL_MONIKER.length + 4).split('\0')[0];
}

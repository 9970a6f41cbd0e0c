import type { ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { type CompoundFile, openCompoundFile } from '../containers/compound-file.ts';
import { readSummaryInformation } from '../containers/summary-information.ts';
import { unlock } from '../containers/unlock.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { isCompoundFile } from '../signatures.ts';
import { biffWorkbookBlocks, FIRST_RECORD } from './biff-workbook.ts';
import { xmlSpreadsheetBlocks } from './xml-spreadsheet.ts';

const WRITE_PROTECT = 0x86;
const FILE_PASS = 0x2f;

export async function parseXls(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  if (!isCompoundFile(input.bytes)) {
    const bytes = Buffer.from(input.bytes);
    return {
      ...metadataOf({}),
      blocks: bytes[0] === FIRST_RECORD ? biffWorkbookBlocks(bytes, hidden) : xmlSpreadsheetBlocks(bytes, hidden),
    };
  }
  let file = openCompoundFile(input.bytes);
  if (isLocked(workbookOf(file))) file = openCompoundFile(await unlock(input));
  return { ...readSummaryInformation(file), blocks: biffWorkbookBlocks(workbookOf(file), hidden) };
}

function workbookOf(file: CompoundFile): Buffer {
  const stream = file.stream('Workbook') ?? file.stream('Book');
  if (!stream) throw new Error('The workbook stream is missing');
  return stream;
}

function isLocked(workbook: Buffer): boolean {
  const second = 4 + workbook.readUInt16LE(2);
  return workbook.readUInt16LE(workbook.readUInt16LE(second) === WRITE_PROTECT ? second + 4 : second) === FILE_PASS;
}

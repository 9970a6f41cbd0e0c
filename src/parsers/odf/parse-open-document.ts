import type { Block, ParsedDocument } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { Flow } from '../blocks/flow.ts';
import { withMargins } from '../blocks/furniture.ts';
import { ListCounter } from '../blocks/list-counter.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { Notes } from '../blocks/notes.ts';
import { attribute, child, descendants, elements, textIn, type XmlElement } from '../containers/xml.ts';
import { openZip, resolveEntry } from '../containers/zip.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { Sheet } from '../sheets/sheet.ts';
import { Styles } from './styles.ts';
import { repeatsOf, rowCells } from './table.ts';
import { readBlock, type TextContext, textBlocksOf } from './text-reader.ts';

export async function parseOpenDocument({ bytes }: ParseInput): Promise<ParsedDocument> {
  const zip = await openZip(bytes);
  if (descendants(zip.xml('META-INF/manifest.xml'), 'encryption-data').length > 0) {
    const message = 'The file is locked with a password, and locked OpenDocument files cannot be opened here.';
    throw new FascicleError('UNREADABLE_FILE', `${message} Save it without one.`);
  }
  const [styles, notes, common] = [new Styles(), new Notes(), zip.xml('styles.xml')];
  styles.add(child(common, 'styles'));
  const object = (reference: string): XmlElement | undefined => zip.xml(resolveEntry('', `${reference}/content.xml`));
  const context: TextContext = { styles, notes, object, headings: new ListCounter(), numbers: new Map() };
  const body = new Flow(notes);
  const isSpreadsheet = (zip.read('mimetype') ?? zip.read('META-INF/manifest.xml'))?.includes(
    'opendocument.spreadsheet',
  );
  const readSheets = sheetReader(body, context);

  const content = zip.xml('content.xml', (element, parent) => {
    if (element.name === 'automatic-styles') styles.add(element);
    else if (parent.name === 'text') readBlock(element, body, context);
    else return !!isSpreadsheet && readSheets(element);
    return true;
  });
  if (!content) throw new Error('The package has no content');

  const meta = (name: string): string => textIn(child(properties, name));
  const properties = child(zip.xml('meta.xml'), 'meta');
  const metadata = metadataOf({
    title: meta('title'),
    language: meta('language') || styles.language,
    createdAt: meta('creation-date'),
    modifiedAt: meta('date'),
  });
  const blocks = body.finish();
  return {
    ...metadata,
    blocks: isSpreadsheet ? blocks : withMargins(blocks, textBlocksOf(child(common, 'master-styles'), context)),
  };
}

/** Takes a spreadsheet's rows as they close. A cell's paragraphs already hold its value as the sheet shows it. */
function sheetReader(body: Flow, context: TextContext): (element: XmlElement) => boolean {
  let sheet = new Sheet();
  let y = 0;
  let drawings: Block[] = [];
  const readCell = (cell: XmlElement): Block[] => {
    const anchored = elements(cell).filter(({ name }) => name !== 'p');
    if (anchored.length === 0) return textBlocksOf(cell, context);
    for (const block of textBlocksOf({ ...cell, children: anchored }, context)) drawings.push(block);
    return textBlocksOf({ ...cell, children: elements(cell, 'p') }, context);
  };
  return (element) => {
    if (element.name === 'table-row') {
      const cells = rowCells(element, readCell).filter(({ blocks }) => blocks.length > 0);
      const end = y + repeatsOf(element, 'rows');
      for (; cells.length > 0 && y < end; y++) for (const { column, blocks } of cells) sheet.set(y, column, blocks);
      y = end;
    } else if (element.name === 'table') {
      body.add(
        sheet.blocks(attribute(element, 'name'), [...textBlocksOf(child(element, 'shapes'), context), ...drawings]),
      );
      [sheet, y, drawings] = [new Sheet(), 0, []];
    } else return false;
    return true;
  };
}

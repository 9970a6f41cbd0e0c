import type { ParsedDocument } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { Flow } from '../blocks/flow.ts';
import { withMargins } from '../blocks/furniture.ts';
import { ListCounter } from '../blocks/list-counter.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { Notes } from '../blocks/notes.ts';
import { child, descendants, textIn, type XmlElement } from '../containers/xml.ts';
import { openZip, resolveEntry } from '../containers/zip.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { sheetReader } from './sheet-reader.ts';
import { Styles } from './styles.ts';
import { readBlock, type TextContext, textBlocksOf } from './text-reader.ts';

export async function parseOpenDocument({ bytes }: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const zip = await openZip(bytes);
  if (descendants(zip.xml('META-INF/manifest.xml'), 'encryption-data').length > 0) {
    const message = 'The file is locked with a password, and locked OpenDocument files cannot be opened here.';
    throw new FascicleError('UNREADABLE_FILE', `${message} Save it without one.`);
  }
  const [styles, notes, common] = [new Styles(), new Notes(), zip.xml('styles.xml')];
  styles.add(child(common, 'styles'));
  const object = (reference: string): XmlElement | undefined => zip.xml(resolveEntry('', `${reference}/content.xml`));
  const context: TextContext = { styles, hidden, notes, object, headings: new ListCounter(), numbers: new Map() };
  const body = new Flow(notes);
  const isSpreadsheet = (zip.read('mimetype') ?? zip.read('META-INF/manifest.xml'))?.includes(
    'opendocument.spreadsheet',
  );
  const readSheets = sheetReader(body, context);

  const content = zip.xml('content.xml', (element, parent) => {
    if (element.name === 'automatic-styles') styles.add(element);
    else if (parent.name === 'text') readBlock(element, body, context);
    else return !!isSpreadsheet && readSheets(element, parent);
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

import type { Block, ParsedDocument } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { Flow } from '../blocks/flow.ts';
import { withMargins } from '../blocks/furniture.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { Notes } from '../blocks/notes.ts';
import { attribute, elements, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { openOfficePackage, type Part } from '../ooxml/office-package.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { Languages } from './languages.ts';
import { readNumbering } from './numbering.ts';
import { Story, type StoryContext, storyBlocks } from './story.ts';
import { readStyles } from './styles.ts';

export async function parseDocx(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const { main, metadata } = await openOfficePackage(input, 'word/');
  const stylesXml = main.related('styles')[0]?.xml();
  const styles = readStyles(stylesXml);
  const languages = new Languages(stylesXml);
  const context = {
    part: main,
    hidden,
    styles,
    languages,
    numbering: readNumbering(main.related('numbering')[0]?.xml(), styles),
  };

  const notes = new Notes();
  const body = new Story(
    { ...context, cite: noteCiter(context, notes), imported: await readImports(main, hidden) },
    new Flow(notes),
  );
  main.requiredXml((element, parent) => {
    if (parent.name === 'body') body.read(element);
    return parent.name === 'body';
  });
  const margins = [...main.related('header'), ...main.related('footer')].flatMap((part) =>
    storyBlocks(part.xml(), { ...context, part }),
  );
  const language = metadataOf({ language: languages.commonest }).language ?? metadata.language;
  return { ...metadata, language, blocks: withMargins(body.finish(), margins) };
}

function noteCiter(context: StoryContext, notes: Notes): (reference: XmlElement) => string {
  const marks = new Map<string, () => string>();
  for (const kind of ['footnote', 'endnote']) {
    const [part] = context.part.related(`${kind}s`);
    if (!part) continue;
    for (const note of elements(part.xml(), kind)) {
      let mark: string | undefined;
      marks.set(
        `${kind}Reference ${attribute(note, 'id')}`,
        () => (mark ??= notes.cite(storyBlocks(note, { ...context, part }))),
      );
    }
  }
  return (reference) => marks.get(`${reference.name} ${attribute(reference, 'id')}`)?.() ?? '';
}

/** Report generators embed HTML or RTF for Word to convert when it opens the file. */
async function readImports(main: Part, hidden: Hidden): Promise<(id: string | undefined) => readonly Block[]> {
  const imports = new Map<string | undefined, readonly Block[]>();
  for (const part of main.related('aFChunk')) {
    const input = { name: part.name, bytes: part.requiredBytes() };
    if (/\.(x?html?|mht(ml)?)$/i.test(part.name))
      imports.set(part.name, (await (await import('../html/parse-html.ts')).parseHtml(input, { hidden })).blocks);
    else if (/\.rtf$/i.test(part.name))
      imports.set(part.name, (await import('../rtf/parse-rtf.ts')).parseRtf(input, { hidden }).blocks);
  }
  return (id) => {
    const blocks = imports.get(main.byId(id)?.name);
    if (blocks) return blocks;
    throw new FascicleError(
      'UNREADABLE_FILE',
      'The document embeds a file that Word has yet to convert. Open it in Word and save it again.',
    );
  };
}

import type { ParagraphFormat } from '../blocks/flow.ts';
import { inherited } from '../blocks/inherited.ts';
import type { Look } from '../blocks/paragraph.ts';
import { formatOfOutlineLevel, formatOfStyleName, isCodeStyleName } from '../blocks/style-names.ts';
import { type Changes, lookOf, numberOf, readChanges, SPRM } from './properties.ts';

export interface Style {
  readonly format: ParagraphFormat;
  readonly look: Look;
  readonly list: number | undefined;
  readonly listLevel: number | undefined;
}

export type Styles = (index: number) => Style | undefined;

/** A built-in style has a number, whatever its name in the author's language. 1 to 9 are the headings. */
const BUILT_IN_NAMES: Readonly<Record<number, string>> = {
  62: 'title',
  74: 'subtitle',
  84: 'block text',
  101: 'html preformatted',
  180: 'quote',
  181: 'intense quote',
};
const PARAGRAPH_STYLE = 1;
const CHARACTER_STYLE = 2;

/** `base` under a paragraph's properties. */
export const styleWith = (changes: Changes, base: Style | undefined): Style => ({
  format: { ...base?.format, ...formatOfOutlineLevel(numberOf(changes, SPRM.outlineLevel)) },
  look: base?.look ?? {},
  list: numberOf(changes, SPRM.list) ?? base?.list,
  listLevel: numberOf(changes, SPRM.listLevel) ?? base?.listLevel,
});

/** Records that each start with their size, padded to an even length. */
function sizedRecords(bytes: Buffer): Buffer[] {
  const records: Buffer[] = [];
  for (let at = 0; at + 2 <= bytes.length; ) {
    const size = bytes.readUInt16LE(at);
    records.push(bytes.subarray(at + 2, at + 2 + size));
    at += 2 + size + (size % 2);
  }
  return records;
}

export function readStyles(sheet: Buffer): Styles {
  const [header, ...definitions] = sizedRecords(sheet);
  return inherited<number, Style>((index, styleOf) => {
    const definition = definitions[index];
    if (!header || !definition?.length) return styleWith(new Map(), undefined);
    const [builtIn, kind] = [definition.readUInt16LE(0) & 0xfff, definition.readUInt16LE(2) & 0xf];
    const nameStart = header.readUInt16LE(2) + 2;
    const nameEnd = nameStart + 2 * definition.readUInt16LE(nameStart - 2);
    const name =
      builtIn >= 1 && builtIn <= 9
        ? `heading ${builtIn}`
        : (BUILT_IN_NAMES[builtIn] ?? definition.toString('utf16le', nameStart, nameEnd));
    const [first, second] = sizedRecords(definition.subarray(nameEnd + 2));
    const [paragraph, characters] =
      kind === PARAGRAPH_STYLE ? [first?.subarray(2), second] : kind === CHARACTER_STYLE ? [undefined, first] : [];
    const own = styleWith(readChanges(paragraph ?? Buffer.alloc(0)), styleOf(definition.readUInt16LE(2) >> 4));
    const look = lookOf(readChanges(characters ?? Buffer.alloc(0)), own.look);
    return {
      ...own,
      format: { ...own.format, ...formatOfStyleName(name) },
      look: isCodeStyleName(name) ? { ...look, code: true } : look,
    };
  });
}

import { create } from '@cantoo/fontkit';
import type { DrawnFont } from '../drawing.ts';
import { claimOf } from './census.ts';

/** An array that fontkit decodes when it is asked. */
type Lazy<T> = { toArray(): T[] };

/** A subtable of GSUB. Those of type 1 swap a glyph for another, those of 4 join several, and those of 7 wrap another. */
interface Substitution {
  readonly coverage: { glyphs?: number[]; rangeRecords?: { start: number; end: number }[] };
  readonly deltaGlyphID?: number;
  readonly substitute?: Lazy<number>;
  readonly ligatureSets?: Lazy<{ glyph: number; components: number[] }[]>;
  readonly lookupType?: number;
  readonly extension?: Substitution;
}

/** The subtable of `cmap` that is in use: of format 4, or of 12 or 13. */
interface Ranges {
  readonly startCode?: Lazy<number>;
  readonly endCode?: Lazy<number>;
  readonly groups?: Lazy<{ startCharCode: number; endCharCode: number }>;
}

/** What is used of a TrueType or OpenType program. */
interface Program {
  readonly cmap?: { tables: { platformID: number; encodingID: number }[] };
  readonly GSUB?: { lookupList: Lazy<{ lookupType: number; subTables: Substitution[] }> };
  readonly post?: { version: number };
  readonly characterSet: number[];
  readonly _cmapProcessor: { cmap: Ranges; lookup(codePoint: number): number };
  getGlyph(index: number): { name?: string } | null;
}

/** A damaged table can list ranges without end. */
const MAX_COVERED = 200_000;

/** The letters in a glyph's name, by Adobe's rules: "uni0644_uni0627.fina", "f_i", "u06440645.i". */
export function lettersOfName(name: string): string {
  const parts = name.replace(/\..*/s, '').split('_');
  const letters = parts.map((part) => {
    const digits = /^(?:uni|u)((?:[0-9A-F]{4})+)$/.exec(part)?.[1]?.match(/.{4}/g);
    return digits
      ? String.fromCharCode(...digits.map((hex) => Number.parseInt(hex, 16)))
      : /^[a-z]$/i.test(part) && part;
  });
  return letters.every(Boolean) ? claimOf(letters.join('')) : '';
}

/** Gives each glyph that shaping puts in place of others their letters. */
function followSubstitutions({ GSUB }: Program, letters: Map<number, string>): void {
  const give = (glyph: number | undefined, from: readonly number[]): void => {
    if (glyph === undefined || letters.has(glyph) || !from.every((source) => letters.has(source))) return;
    letters.set(glyph, from.map((source) => letters.get(source)).join(''));
  };
  let room = MAX_COVERED;
  for (const { lookupType, subTables } of GSUB?.lookupList.toArray() ?? []) {
    for (const outer of subTables) {
      const [type, table] = outer.extension ? [outer.lookupType, outer.extension] : [lookupType, outer];
      if (type !== 1 && type !== 4) continue;
      const covered = [...(table.coverage.glyphs ?? [])];
      for (const { start, end } of table.coverage.rangeRecords ?? [])
        for (let glyph = start; glyph <= end && room-- > 0; glyph++) covered.push(glyph);
      const [substitutes, sets] = [table.substitute?.toArray(), table.ligatureSets?.toArray()];
      covered.forEach((glyph, index) => {
        if (type === 1) give(substitutes ? substitutes[index] : (glyph + (table.deltaGlyphID ?? 0)) & 0xffff, [glyph]);
        for (const ligature of sets?.[index] ?? []) give(ligature.glyph, [glyph, ...ligature.components]);
      });
    }
  }
}

function sizeOf({ startCode, endCode, groups }: Ranges): number {
  const starts = startCode?.toArray() ?? [];
  const sizes = groups
    ? groups.toArray().map(({ startCharCode, endCharCode }) => endCharCode - startCharCode)
    : (endCode?.toArray() ?? []).map((end, index) => end - starts[index]!);
  return sizes.reduce((sum, size) => sum + Math.max(0, size), 0);
}

function lettersOfProgram(bytes: Uint8Array, glyphs: readonly number[]): Map<number, string> {
  const letters = new Map<number, string>();
  try {
    const program = create(Buffer.from(bytes)) as unknown as Program;
    const hasUnicode = program.cmap?.tables.some(
      ({ platformID, encodingID }) => platformID === 0 || (platformID === 3 && encodingID > 0),
    );
    for (const point of hasUnicode && sizeOf(program._cmapProcessor.cmap) < MAX_COVERED ? program.characterSet : []) {
      const [glyph, text] = [program._cmapProcessor.lookup(point), claimOf(String.fromCodePoint(point))];
      // Arabic's own letters share glyphs with those of Persian and Urdu.
      const isArabic = /^[\u0621-\u064A]+$/.test(text) && /[\u0671-\u06D3]/.test(letters.get(glyph) ?? '');
      if (glyph > 0 && text && (!letters.has(glyph) || isArabic)) letters.set(glyph, text);
    }
    for (const glyph of program.post?.version === 2 ? glyphs : []) {
      const text = letters.has(glyph) ? '' : lettersOfName(program.getGlyph(glyph)?.name ?? '');
      if (text) letters.set(glyph, text);
    }
    if (letters.size > 0) followSubstitutions(program, letters);
  } catch {
    // A bare CFF or Type 1 program has no such tables, and a subset's are often cut short. What was read still counts.
  }
  return letters;
}

/** What a font's own tables and glyph names say of some of its codes. They can be as wrong as the file's map. */
export function lettersInTables(font: DrawnFont, program: Uint8Array, codes: readonly number[]): Map<number, string> {
  const glyphs = codes.map((code) => font.glyphIndexOf(code));
  const [names, letters] = [font.glyphNames(), lettersOfProgram(program, glyphs)];
  return new Map(
    codes.map((code, index) => [code, lettersOfName(names.get(code) ?? '') || (letters.get(glyphs[index]!) ?? '')]),
  );
}

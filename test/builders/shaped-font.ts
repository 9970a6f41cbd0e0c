import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fontkit from '@cantoo/fontkit';
import { type PDFDocument, PDFHexString, type PDFRef, PDFString } from '@cantoo/pdf-lib';
import bidiFactory from 'bidi-js';

// @ts-expect-error Its types describe an ES module, and Node loads its CommonJS build.
const bidi = bidiFactory();
const faces = new Map();

function faceOf(name: string) {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
  if (!faces.has(name)) faces.set(name, fontkit.create(readFileSync(path)));
  return faces.get(name);
}

/** What a font's /ToUnicode says of a glyph, given its letters and its own code point; null says nothing. */
export type Mapping = (letters: string, form: string) => string | null;

/** In ems. */
export interface ShapedGlyph {
  code: PDFHexString;
  letters: string;
  x: number;
  y: number;
  advance: number;
}

/** The text's runs of one direction, from left to right. */
function visualRuns(text: string, direction?: 'ltr' | 'rtl') {
  const embedding = bidi.getEmbeddingLevels(text, direction);
  const runs: { level: number; indices: number[] }[] = [];
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    const level = embedding.levels[index];
    if (runs.at(-1)?.level !== level) runs.push({ level, indices: [] });
    runs.at(-1)?.indices.push(index);
  }
  return runs.map(({ level, indices }) => {
    const rtl = level % 2 === 1;
    const letters = indices.sort((a, b) => a - b).map((i) => (rtl && bidi.getMirroredCharacter(text[i])) || text[i]);
    return { rtl, text: letters.join('') };
  });
}

const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex');
const hex = (code: number) => code.toString(16).padStart(4, '0');

/** A DejaVu face, shaped and embedded as a word processor would, with a /ToUnicode that a test can spoil. */
export class ShapedFont {
  readonly ref: PDFRef;
  #document: PDFDocument;
  #name: string;
  #mapping: Mapping;
  #subset;
  #glyphs = new Map<number, { width: number; text: string | null }>();

  constructor(document: PDFDocument, name: string, mapping: Mapping = (letters) => letters) {
    this.#document = document;
    this.#name = name;
    this.#mapping = mapping;
    this.#subset = faceOf(name).createSubset();
    this.ref = document.context.nextRef();
  }

  /** From left to right. */
  shape(text: string, direction?: 'ltr' | 'rtl'): ShapedGlyph[] {
    const face = faceOf(this.#name);
    const shaped: ShapedGlyph[] = [];
    let pen = 0;
    for (const run of visualRuns(text, direction)) {
      const { glyphs, positions } = face.layout(run.text, {}, undefined, undefined, run.rtl ? 'rtl' : 'ltr');
      for (const [index, glyph] of glyphs.entries()) {
        const { xAdvance, xOffset, yOffset } = positions[index];
        const form = face.stringsForGlyph(glyph.id)[0] ?? '';
        // fontkit caches a glyph that it first met as part of another, without its code points.
        const letters = (String.fromCodePoint(...glyph.codePoints) || form).replace(/[\uFB00-\uFEFC]/g, (c) =>
          c.normalize('NFKC'),
        );
        const code = this.#subset.includeGlyph(glyph.id);
        const em = face.unitsPerEm;
        this.#glyphs.set(code, { width: glyph.advanceWidth / em, text: this.#mapping(letters, form) });
        shaped.push({
          code: PDFHexString.of(hex(code)),
          letters,
          x: (pen + xOffset) / em,
          y: yOffset / em,
          advance: glyph.advanceWidth / em,
        });
        pen += xAdvance;
      }
    }
    return shaped;
  }

  embed(): void {
    const { context } = this.#document;
    const glyphs = [...this.#glyphs];
    const entries = glyphs.flatMap(([code, { text }]) =>
      text ? `1 beginbfchar <${hex(code)}> <${utf16(text)}> endbfchar` : [],
    );
    const cmap = `begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange\n${entries.join('\n')}\nendcmap`;
    const BaseFont = `AAAAAA+${this.#name}`;
    const descriptor = context.obj({
      Type: 'FontDescriptor',
      FontName: BaseFont,
      Flags: 4,
      FontBBox: [-1000, -400, 1800, 1200],
      ItalicAngle: 0,
      Ascent: 928,
      Descent: -236,
      CapHeight: 729,
      StemV: 80,
      FontFile2: context.register(context.flateStream(this.#subset.encode())),
    });
    const descendant = context.obj({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont,
      CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
      CIDToGIDMap: 'Identity',
      FontDescriptor: context.register(descriptor),
      W: glyphs.flatMap(([code, { width }]) => [code, [Math.round(width * 1000)]]),
    });
    context.assign(
      this.ref,
      context.obj({
        Type: 'Font',
        Subtype: 'Type0',
        BaseFont,
        Encoding: 'Identity-H',
        DescendantFonts: [context.register(descendant)],
        ...(entries.length > 0 && { ToUnicode: context.register(context.flateStream(cmap)) }),
      }),
    );
  }
}

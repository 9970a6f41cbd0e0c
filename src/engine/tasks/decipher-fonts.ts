import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { censusOf } from '../../pdf/fonts/census.ts';
import { decipher } from '../../pdf/fonts/decipher.ts';
import { suspectFonts } from '../../pdf/fonts/suspects.ts';
import { loadRecogniser } from '../../pdf/ocr/recogniser.ts';
import type { SourceFile } from '../engine.ts';
import { packJson } from '../packing/bundle.ts';
import { viewGlyphs } from '../packing/page-buffers.ts';
import { withPdf } from './open-files.ts';

interface Deciphered {
  /** `LearntLetters` as JSON. */
  readonly letters: Uint8Array;
  /** The pages that they bear on. */
  readonly pages: readonly number[];
}

/** `pages` are all of the file's, read as it names their glyphs. */
export async function decipherFonts({
  file,
  pages,
}: {
  file: SourceFile;
  pages: readonly PageBuffer[];
}): Promise<Deciphered> {
  const census = censusOf(viewGlyphs(pages));
  const recognise = await loadRecogniser();
  const letters = await withPdf(file, (pdf) => decipher(pdf, census, suspectFonts(census), recognise));
  const changed = census.pages.filter(({ tables }) => tables.fonts.some(({ id }) => id in letters));
  return { letters: packJson(letters), pages: changed.map(({ number }) => number) };
}

import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { censusOf } from '../../pdf/fonts/census.ts';
import { suspectFonts } from '../../pdf/fonts/suspects.ts';
import { viewGlyphs } from '../packing/page-buffers.ts';

export const hasSuspectFonts = ({ pages }: { pages: readonly PageBuffer[] }): boolean =>
  suspectFonts(censusOf(viewGlyphs(pages))).length > 0;

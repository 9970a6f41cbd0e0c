import type { ParserPlugin } from './parser-plugin.ts';
import { pdfPlugin } from './pdf/plugin.ts';

/** The first plugin that claims a file wins, so the formats with a signature come before those that are any text. */
export const PLUGINS: readonly ParserPlugin[] = [pdfPlugin];

import Papa from 'papaparse';
import type { ParsedDocument } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeText } from '../containers/decode-text.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { Sheet } from '../sheets/sheet.ts';

/** Where several fit as well, the first wins: a comma is the likeliest to be part of a value. */
const SEPARATORS = ['\t', ';', '|', ','];
/** A table that was copied out of a chat or a Markdown page. */
const FENCED = /^```\w*\n(.*\n)```\s*$/s;
const SAMPLE_LENGTH = 50_000;
const SAMPLE_ROWS = 300;

export function parseCsv(input: ParseInput, { hidden }: Visibility): ParsedDocument {
  const source = decodeText(input).replace(FENCED, '$1');
  const [declaration = '', declared] = /^"?sep=(.)"?\n/i.exec(source) ?? [];
  const text = source.slice(declaration.length);
  const sheet = new Sheet(hidden);
  let y = 0;
  Papa.parse<string[]>(text, {
    delimiter: declared ?? separatorOf(text),
    newline: '\n',
    step({ data, errors }) {
      // A stray quote does harm only where it swallows the rows after it.
      if (errors.some(({ code }) => code === 'MissingQuotes' || data.some((value) => value.includes('\n')))) {
        throw new FascicleError(
          'UNREADABLE_FILE',
          `A quote in row ${y + 1} is never closed. Close it, or double it if it is text.`,
        );
      }
      for (let x = 0; x < data.length; x++) sheet.set(y, x, data[x] ?? '');
      y++;
    },
  });
  return { ...metadataOf({}), blocks: sheet.blocks() };
}

/** The separator that gives most rows one width. Papa Parse's own guess is thrown by a title above the header. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = SEPARATORS.map((delimiter) => {
    if (!sample.includes(delimiter)) return 0;
    const { data } = Papa.parse<string[]>(sample, {
      preview: SAMPLE_ROWS,
      delimiter,
      newline: '\n',
      skipEmptyLines: true,
    });
    const rowsOfWidth = new Map<number, number>();
    for (const { length } of data) if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
    // One row alone that holds it, among several, holds it as text.
    const most = Math.max(0, ...rowsOfWidth.values());
    return most === 1 && data.length > 2 ? 0 : most;
  });
  const best = Math.max(...scores);
  return (best > 0 && SEPARATORS[scores.indexOf(best)]) || ',';
}

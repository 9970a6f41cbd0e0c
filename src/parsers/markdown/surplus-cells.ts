import Markdown, { type MarkdownIt, type StateBlock } from 'markdown-it';

/** Cells beyond the header's count, which Markdown drops, stay in the last one. Most come of a bar left unescaped. */
export function surplusCells(markdown: MarkdownIt): void {
  // markdown-it does not export its rules; the table's is the first.
  const [readTable] = new Markdown('zero').enable('table').block.ruler.getRules('');
  if (!readTable) return;
  const readWholeTable = (state: StateBlock, line: number, endLine: number, silent: boolean): boolean => {
    const from = state.tokens.length;
    if (!readTable(state, line, endLine, silent)) return false;
    restoreCells(state, from);
    return true;
  };
  markdown.block.ruler.at('table', readWholeTable, { alt: ['paragraph', 'reference'] });
}

function restoreCells({ tokens, src, bMarks, tShift, eMarks }: StateBlock, from: number): void {
  let line = 0;
  let columns = 0;
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at];
    if (token?.type === 'th_open') columns++;
    else if (token?.type === 'tr_open') line = token.map?.[0] ?? 0;
    else if (token?.type === 'tr_close') {
      const rest = fromLastColumn(src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]), columns);
      const lastCell = tokens[at - 2];
      if (rest && lastCell) lastCell.content = rest;
    }
  }
}

/** The row's text from its last column on, where it has text beyond that column. */
function fromLastColumn(row: string, columns: number): string | undefined {
  let [start, end] = [0, row.startsWith('|') ? 0 : -1];
  for (let column = 0; column < columns; column++) {
    start = end + 1;
    do end = row.indexOf('|', end + 1);
    while (row[end - 1] === '\\');
    if (end < 0) return undefined;
  }
  let last = row.length - 1;
  while (last > end && ' \t|'.includes(row.charAt(last)) && row[last - 1] !== '\\') last--;
  if (last === end) return undefined;
  const rest = row.slice(start, last + 1);
  return rest.replaceAll('\\|', '|').trim();
}

import type { MarkdownIt, StateBlock } from 'markdown-it';

/** A formula between `$$` is a fence in the language `math`, GitHub's other way to write it, and so stays as typed. */
export function mathBlocks(markdown: MarkdownIt): void {
  markdown.block.ruler.before('table', 'math', readMath, { alt: ['paragraph'] });
}

function readMath(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  const { src, bMarks, eMarks, tShift, sCount, blkIndent } = state;
  const start = (bMarks[first] ?? 0) + (tShift[first] ?? 0);
  if (src[start] !== '$' || src[start + 1] !== '$' || (sCount[first] ?? 0) - blkIndent >= 4) return false;
  // TeX allows no blank line in a formula, so a stray `$$` cannot take the paragraphs after it.
  for (let line = first; line < endLine && !state.isEmpty(line) && (sCount[line] ?? 0) >= blkIndent; line++) {
    const text = src.slice(line === first ? start + 2 : bMarks[line], eMarks[line]).trimEnd();
    const close = text.indexOf('$$');
    if (close < 0) continue;
    if (close !== text.length - 2) return false;
    const between = state.getLines(first, line + 1, blkIndent, false).trim();
    const content = between.slice(2, -2).trim();
    if (!content) return false;
    if (silent) return true;
    Object.assign(state.push('fence', 'code', 0), { info: 'math', content });
    state.line = line + 1;
    return true;
  }
  return false;
}

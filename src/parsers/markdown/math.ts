import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

/** Formulas between dollar signs stay as typed. A block of them is a fence in the language `math`. */
export function math(markdown: MarkdownIt): void {
  markdown.block.ruler.before('table', 'math', readMath, { alt: ['paragraph'] });
  markdown.inline.ruler.after('escape', 'math', readInlineMath);
}

/** Pandoc's rule, which leaves prices alone: no space on the inner side of either sign, and no digit after the second. */
const INLINE = /\$\$((?:\\.|[^\\$`])+)\$\$|\$(?!\s)((?:\\.|[^\\$`])+)(?<!\s)\$(?!\d)/y;

function readInlineMath(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '$') return false;
  INLINE.lastIndex = state.pos;
  const found = INLINE.exec(state.src);
  if (!found || INLINE.lastIndex > state.posMax) return false;
  if (!silent) state.push('math', '', 0).content = found[1] ?? found[2] ?? '';
  state.pos += found[0].length;
  return true;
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

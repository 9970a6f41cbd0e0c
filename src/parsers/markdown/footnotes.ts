import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

const DEFINITION = /^\[\^([^\s[\]]{1,200})\]:[ \t]*/;
const REFERENCE = /\[\^([^\s[\]]{1,200})\]/y;
/** How far a note's later paragraphs are indented. */
const NOTE_INDENT = 4;

/** GitHub's footnotes: `note_open` and `note_close` around each note, and `note_reference`, with the label as `info`. */
export function footnotes(markdown: MarkdownIt): void {
  markdown.block.ruler.before('reference', 'note', readNote, { alt: ['paragraph', 'reference'] });
  markdown.inline.ruler.before('link', 'note_reference', readReference);
}

const labelsOf = ({ env }: StateBlock | StateInline): Set<string> | undefined =>
  env.noteLabels as Set<string> | undefined;

function readNote(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const { src, bMarks, tShift, sCount, blkIndent } = state;
  const start = (bMarks[line] ?? 0) + (tShift[line] ?? 0);
  if (src[start] !== '[' || src[start + 1] !== '^') return false;
  const [opening, name] = DEFINITION.exec(src.slice(start, state.eMarks[line])) ?? [];
  if (!opening || !name) return false;
  if (silent) return true;
  const label = name.toLowerCase();
  state.env.noteLabels = (labelsOf(state) ?? new Set()).add(label);
  state.push('note_open', '', 1).info = label;
  // The rest of the line is read as if it stood at the note's indent.
  const saved = [bMarks[line] ?? 0, tShift[line] ?? 0, sCount[line] ?? 0] as const;
  state.blkIndent += NOTE_INDENT;
  [bMarks[line], tShift[line], sCount[line]] = [start + opening.length, 0, state.blkIndent];
  state.md.block.tokenize(state, line, endLine);
  [bMarks[line], tShift[line], sCount[line]] = saved;
  state.blkIndent = blkIndent;
  state.push('note_close', '', -1);
  return true;
}

function readReference(state: StateInline, silent: boolean): boolean {
  // A silent pass looks for the end of a link's text, and would give up at what it takes for an inner link.
  if (silent || state.src[state.pos] !== '[') return false;
  REFERENCE.lastIndex = state.pos;
  const [mark, name = ''] = REFERENCE.exec(state.src) ?? [];
  const label = name.toLowerCase();
  if (!mark || state.pos + mark.length > state.posMax || !labelsOf(state)?.has(label)) return false;
  Object.assign(state.push('note_reference', '', 0), { info: label, content: mark });
  state.pos += mark.length;
  return true;
}

import type { Inline } from '../block.ts';
import { isInlineFormula } from '../formulas/formula.ts';
import { textOf } from '../plain-text.ts';
import {
  destinationOf,
  escapeDollars,
  escapeLabel,
  escapeLatex,
  escapeText,
  fenceFor,
  mayReadAsFormula,
} from './escape.ts';

/** Text on one line that takes one set of marks. */
interface Run {
  text: string;
  readonly marks: string;
  readonly code: boolean;
  readonly math?: true;
  readonly target: string | null;
}

type Escape = (text: string) => string;

const LINE_BREAK = /\r\n?|[\n\v\f\u2028\u2029]/;
const CONTROL = /[\p{Cc}\u2028\u2029]/u;
const IN_WORD = /[^\s!-/:-@[-`{-~\p{P}]/u;
const LETTER = /[\p{L}\p{N}\p{M}]/u;

/** The inlines as Markdown, one string to a line that has text. Underlining has no Markdown and is dropped. */
export function renderInlines(inlines: readonly Inline[]): string[] {
  const [first] = inlines;
  // Nearly every paragraph, and every cell of a large sheet, is one plain run on one line.
  if (
    inlines.length === 1 &&
    first?.type === 'text' &&
    !first.style.code &&
    !marksOf(first) &&
    !CONTROL.test(first.text) &&
    !first.text.includes('$')
  ) {
    const line = escapeText(first.text).trim();
    return line ? [line] : [];
  }
  const lines = linesOf(inlines);
  // A mark or an escape between two dollar signs changes what is beside them, so it is the written text that tells.
  const written = lines.map((runs) => renderRuns(runs, escapeText, escapeLabel).trim());
  const isAmbiguous =
    textOf(inlines).includes('$') && (inlines.some(isInlineFormula) || mayReadAsFormula(written.join('\n')));
  const exactly = (runs: Run[]): string =>
    renderRuns(
      runs,
      (text) => escapeDollars(escapeText(text)),
      (text) => escapeDollars(escapeLabel(text)),
    ).trim();
  return (isAmbiguous ? lines.map(exactly) : written).filter(Boolean);
}

const marksOf = ({ style }: Inline): string =>
  (style.strike ? '~~' : '') + (style.bold ? '**' : '') + (style.italic ? '*' : '');

const closing = (marks: string): string => (marks.startsWith('~~') ? `${marks.slice(2)}~~` : marks);

function linesOf(inlines: readonly Inline[]): Run[][] {
  let runs: Run[] = [];
  const lines = [runs];
  for (const inline of inlines) {
    if (isInlineFormula(inline)) {
      // Two formulas cannot touch: their signs would make a double one.
      if (runs.at(-1)?.math) runs.push({ text: ' ', marks: '', code: false, target: null });
      const text = inline.text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
      if (text) runs.push({ text, marks: '', code: true, math: true, target: null });
      continue;
    }
    const marks = marksOf(inline);
    const code = inline.type === 'code' || inline.style.code === true;
    const target = inline.type === 'link' ? destinationOf(inline.target, 'link') : null;
    const isClean = !CONTROL.test(inline.text);
    (isClean ? [inline.text] : inline.text.split(LINE_BREAK)).forEach((part, index) => {
      if (index > 0) {
        runs = [];
        lines.push(runs);
      }
      const text = isClean ? part : part.replace(/\t/g, ' ').replace(/\p{Cc}/gu, '');
      const last = runs.at(-1);
      // Two code spans cannot touch, so the second takes the marks of the first.
      const alike = last?.code === code && last.target === target && (code || last.marks === marks);
      if (last && !last.math && (alike || text.trim() === '')) last.text += text;
      else if (text) runs.push({ text, marks, code, target });
    });
  }
  return lines;
}

/**
 * Text that ends up unmarked is gathered before it is escaped, since what needs escaping depends on its neighbours.
 */
function renderRuns(runs: readonly Run[], escapePlain: Escape, escapeInLink: Escape): string {
  let done = '';
  let plain = '';
  let lastWritten = '';
  runs.forEach((run, index) => {
    if (!run.marks && !run.code && run.target === null) {
      plain += run.text;
      return;
    }
    const before = plain ? plain.slice(-1) : lastWritten;
    const touchesMark = !plain && /[*~]/.test(before);
    const [start, end] = markedPart(run, before, touchesMark, runs[index + 1]?.text.charAt(0) ?? '');
    if (start >= end) {
      plain += run.text;
      return;
    }
    const text = run.text.slice(start, end);
    const lead = escapePlain(plain + run.text.slice(0, start));
    if (run.target !== null) {
      done += `${lead.replace(/!$/, '\\!')}[${renderRuns([{ ...run, text, target: null }], escapeInLink, escapeInLink)}](${run.target})`;
      lastWritten = ')';
    } else if (run.math) {
      // Before a digit, a dollar sign closes nothing.
      done += `${lead}$${escapeLatex(text)}$${/^\d/.test(runs[index + 1]?.text ?? '') ? ' ' : ''}`;
      lastWritten = '$';
    } else {
      const marks = run.code ? '' : run.marks;
      done += lead + marks + (run.code ? codeSpan(text) : escapePlain(text)) + closing(marks);
      lastWritten = marks.charAt(0) || '`';
    }
    plain = run.text.slice(end);
  });
  return done + escapePlain(plain);
}

/**
 * The part of a run that its marks can enclose. A mark does not hold beside a space on its inner side, between
 * punctuation within and a letter without, or against another mark.
 */
function markedPart(run: Run, before: string, touchesMark: boolean, after: string): [number, number] {
  const { text, marks } = run;
  let start = text.length - text.trimStart().length;
  let end = text.trimEnd().length;
  if (run.code || run.target !== null) return [start, end];
  const isLetter = (at: number): boolean => LETTER.test(text.charAt(at));
  // To the outer of two kinds of mark, the inner is punctuation.
  const nested = marks.length > 2 && marks[0] === '~';
  if (start === 0 && (touchesMark || IN_WORD.test(before))) {
    if (touchesMark || nested) while (start < end && isLetter(start)) start++;
    while (start < end && !isLetter(start)) start++;
    if (nested && IN_WORD.test(text.charAt(start - 1))) return [0, 0];
  }
  if (end === text.length && IN_WORD.test(after)) {
    if (nested) while (end > start && isLetter(end - 1)) end--;
    while (end > start && !isLetter(end - 1)) end--;
    if (nested && IN_WORD.test(text.charAt(end))) return [0, 0];
  }
  return [start, end];
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  const pad = code.startsWith('`') || code.endsWith('`') ? ' ' : '';
  return fence + pad + code + pad + fence;
}

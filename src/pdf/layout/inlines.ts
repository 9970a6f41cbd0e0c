import type { Inline, Style } from '../../document/block.ts';
import { flatMap } from '../../document/collections.ts';
import { inlineFormula } from '../../document/formulas/formula.ts';
import type { Line, Word } from '../../document/page.ts';
import type { Passage } from './passages.ts';
import { jointBetween, type Wording } from './wording.ts';

/** A full stop that a space parts from a blank of underscores is the text's own, as in "5. ____". */
const LEADER = /(?!\. _)(?:[.…·_] ?){4,}[.…·_]|…[.…]+/g;
const MAY_HOLD_LEADER = /[.…·_] ?[.…·_]/;
const WORD = /\p{L}{3}|\p{Lo}{2}/u;

const STRESSES: readonly Style[] = [{}, { bold: true }, { italic: true }, { bold: true, italic: true }];
const STYLES: readonly Style[] = [...STRESSES, { strike: true }];
const ITALIC = 2;
const STRUCK = STRESSES.length;
const CODE = STYLES.length;
const FORMULA = CODE + 1;

interface Run {
  text: string;
  /** An index into `STYLES`, `CODE` or `FORMULA`. */
  readonly style: number;
  readonly url: string | undefined;
}

/** The text of a passage without its first `skip` characters. Where it is `plain`, as a heading is, it is at most struck out. */
export function inlinesOf(passage: Passage, wording: Wording, skip: number, plain: boolean): Inline[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let previous = '';
  let toSkip = skip;
  for (const row of passage.rows) {
    const showsBold = wording.showsBold(row.lines[0] as Line);
    let gap = '';
    if (run) {
      const joint = passage.forced.has(row) && !plain ? '\n' : jointBetween(previous, row.text, wording);
      if (joint === 'unhyphenate') run.text = run.text.slice(0, -1);
      else gap = joint;
    }
    const styleOf = (word: Word): number => {
      if (word.formula?.latex) return FORMULA;
      if (word.struck) return STRUCK;
      if (plain) return 0;
      if (word.monospace && !wording.scale.typewritten) return CODE;
      return Number(word.bold && showsBold) + ITALIC * Number(word.italic);
    };
    const { words } = row;
    // Words of one style are cut from the row's text in one piece, which is far cheaper than joining them.
    for (let index = 0, start = 0; index < words.length; ) {
      const style = styleOf(words[index] as Word);
      const url = wording.urls.get(words[index] as Word);
      let end = start;
      if (style === FORMULA) {
        const word = words[index++] as Word;
        if (run && gap && (run.style === FORMULA || !/[([]$/.test(run.text)))
          runs.push({ text: gap, style: 0, url: undefined });
        run = { text: word.formula?.latex ?? '', style, url: undefined };
        runs.push(run);
        start += word.text.length + 1;
        [gap, previous] = [closesUp(word, words[index]) ? '' : ' ', ''];
        continue;
      }
      for (
        let word = words[index];
        word && styleOf(word) === style && wording.urls.get(word) === url;
        word = words[++index]
      )
        end += word.text.length + 1;
      const text = row.text.slice(Math.max(start, toSkip), end - 1);
      start = end;
      if (!text) continue;
      if (run?.style === style && run.url === url) run.text += gap + text;
      else {
        // The space between two runs goes to the plainer, and never into code or a link.
        const isPlain = style === 0 && url === undefined;
        if (run && !isPlain && gap) {
          if (run.style >= CODE || run.url !== undefined) runs.push({ text: gap, style: 0, url: undefined });
          else run.text += gap;
        }
        run = { text: isPlain ? gap + text : text, style, url };
        runs.push(run);
      }
      gap = ' ';
      previous = text.slice(text.lastIndexOf(' ') + 1);
    }
    toSkip = 0;
  }
  const isPlain = runs.length === 1 && run?.style === 0 && run.url === undefined;
  return (isPlain ? runs : withoutVariables(flatMap(runs, withoutPunctuation))).map(inlineOf);
}

/** The sentence's punctuation, or the rest of a compound, follows a formula with no space. */
const closesUp = (formula: Word, next: Word | undefined): boolean =>
  next !== undefined &&
  (/^[,.)\]،]/.test(next.text) ||
    (/^[-?!;:]/.test(next.text) && Math.abs(next.left - formula.right) < 0.12 * next.size));

/** The italic or bold letters of a formula stress nothing, and their marks would bury it. */
function withoutVariables(runs: readonly Run[]): readonly Run[] {
  const wordless = new Set(runs.filter(({ style, text }) => style !== 0 && style < STRUCK && !WORD.test(text)));
  const hasFormula = runs.some(({ style }) => style === FORMULA);
  const kept: Run[] = [];
  for (const run of runs) {
    const style = wordless.has(run) && (run.style >= ITALIC || wordless.size > 2 || hasFormula) ? 0 : run.style;
    const last = kept.at(-1);
    if (last?.style === style && style !== FORMULA && last.url === run.url) last.text += run.text;
    else kept.push({ ...run, style });
  }
  return kept;
}

/** A word has one style, but the comma or full stop after code or a link is the sentence's. */
function withoutPunctuation(run: Run): Run[] {
  if ((run.style !== CODE && run.url === undefined) || !/[\p{L}\p{N})\]/][,.،]$/u.test(run.text)) return [run];
  return [
    { ...run, text: run.text.slice(0, -1) },
    { text: run.text.slice(-1), style: 0, url: undefined },
  ];
}

function inlineOf({ text, style, url }: Run): Inline {
  if (style === FORMULA) return inlineFormula(text);
  if (style === CODE && url === undefined) return { type: 'code', text, style: {} };
  const shown = MAY_HOLD_LEADER.test(text) ? text.replace(LEADER, '…') : text;
  const styled = STYLES[style] ?? ({ code: true } as const);
  if (url === undefined) return { type: 'text', text: shown, style: styled };
  return { type: 'link', text: shown, style: styled, target: url };
}

import type { Block, Inline, Style } from '../../document/block.ts';
import { inlineFormula, isInlineFormula } from '../../document/formulas/formula.ts';
import { isSafeLink } from '../../document/safe-address.ts';
import { innerIndex, inScriptForms, markedIndex, numbersIn, type Script } from '../../document/scripted.ts';
import { shownInFont } from '../../document/symbol-font.ts';
import { cleanText } from './clean-text.ts';

/** How a run of text looks. What is absent is inherited, so looks combine by spreading. */
export interface Look {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  code?: boolean;
  script?: Script | 'none';
  /** Raised or lowered again, within text that is so already. */
  innerScript?: Script;
  /** For the format's reader, which leaves out such text and all that is anchored in it. */
  hidden?: boolean;
  /** Its name, which matters where it draws symbols in place of letters. */
  font?: string | undefined;
  link?: string | undefined;
}

const FLAGS = ['bold', 'italic', 'underline', 'strike', 'code'] as const;

/** One object for each combination, so that styles compare by identity and cost no memory. */
const STYLES: readonly Style[] = Array.from({ length: 2 ** FLAGS.length }, (_, bits) =>
  Object.fromEntries(FLAGS.filter((_, i) => bits & (1 << i)).map((flag) => [flag, true])),
);
const PLAIN: Style = STYLES[0] ?? {};

/** A link's underline says only that it is a link. */
const styleOf = ({ bold, italic, underline, strike, code, link }: Look): Style =>
  STYLES[(bold ? 1 : 0) | (italic ? 2 : 0) | (underline && !link ? 4 : 0) | (strike ? 8 : 0) | (code ? 16 : 0)] ??
  PLAIN;

type Run = Inline & { text: string };

/** Raised or lowered text waits until it ends: files split n+1 into runs, and only the whole says what it is. */
interface Scripted {
  readonly script: Script;
  readonly pieces: { readonly text: string; readonly look: Look }[];
}

/** Enough to tell an ordinal or an abbreviation by. */
const TAIL_LENGTH = 4;

const shows = ({ text }: { readonly text: string }): boolean => /\S/.test(text);

function runOf(text: string, style: Style, link: string | undefined): Run {
  const target = link && cleanText(link);
  if (target && isSafeLink(target)) return { type: 'link', text, target, style };
  return { type: style.code ? 'code' : 'text', text, style };
}

/** A paragraph of one look; none where the text is blank. */
export function textBlocks(text: string, look: Look = {}): Block[] {
  const shown = cleanText(text).trim();
  return shown ? [{ type: 'paragraph', inlines: [runOf(shown, styleOf(look), look.link)] }] : [];
}

/** The paragraph being read. Taking its content empties it for the next. */
export class Paragraph {
  #runs: Run[] = [];
  #link: string | undefined;
  #attached: Block[] = [];
  #scripted: Scripted | undefined;
  #lastWritten = '';

  get isEmpty(): boolean {
    return this.#runs.length === 0 && this.#attached.length === 0 && !this.#scripted;
  }

  get isBlank(): boolean {
    return !this.#runs.some(shows) && !this.#scripted?.pieces.some(shows);
  }

  /** The end of what was last written on the line itself. */
  get #tail(): string {
    return this.#runs.length > 0 ? this.#lastWritten.slice(-TAIL_LENGTH) : '';
  }

  write(raw: string, look: Look = {}): void {
    const text = shownInFont(cleanText(raw), look.font);
    if (text === '') return;
    const script = look.script === 'none' || text === '\n' ? undefined : look.script;
    if (this.#scripted && this.#scripted.script !== script) this.#endScripted(script ? '' : text);
    if (!script) this.#append(text, look);
    else if (!this.#scripted) this.#scripted = { script, pieces: [{ text, look }] };
    else this.#scripted.pieces.push({ text: look.innerScript ? innerIndex(text, look.innerScript) : text, look });
  }

  writeFormula(latex: string): void {
    const text = cleanText(latex).trim();
    if (text === '') return;
    this.#endScripted();
    this.#runs.push(inlineFormula(text));
    this.#lastWritten = text;
  }

  /** Pictures, text boxes and breaks are anchored inside a paragraph, and follow it as blocks. */
  attach(blocks: readonly Block[]): void {
    for (const block of blocks) this.#attached.push(block);
  }

  takeAttached(): Block[] {
    return this.#attached.splice(0);
  }

  /** The text with its indentation. */
  takeText(): string {
    this.#endScripted();
    return this.#runs.splice(0).reduce((text, run) => text + run.text, '');
  }

  /** The runs, without white space at either end. */
  takeInlines(): Inline[] {
    this.#endScripted();
    const runs = this.#runs.slice(this.#runs.findIndex(shows), this.#runs.findLastIndex(shows) + 1);
    this.#runs = [];
    const [first, last] = [runs[0], runs.at(-1)];
    if (first) first.text = first.text.trimStart();
    if (last) last.text = last.text.trimEnd();
    return runs;
  }

  #append(text: string, look: Look): void {
    const style = styleOf(look);
    const last = this.#runs.at(-1);
    if (last?.style === style && !isInlineFormula(last) && this.#link === look.link) last.text += text;
    else this.#runs.push(runOf(text, style, look.link));
    this.#link = look.link;
    this.#lastWritten = text;
  }

  #endScripted(after = ''): void {
    if (!this.#scripted) return;
    const { script, pieces } = this.#scripted;
    this.#scripted = undefined;
    const whole = pieces.map(({ text }) => text).join('');
    let numbers = numbersIn(whole);
    // A raised link leads to a note.
    const mayBeIndex = numbers === 0 && !pieces.some(({ look }) => look.link && look.link !== this.#link);
    const index = mayBeIndex ? markedIndex(whole, script, this.#tail, after) : undefined;
    if (index) {
      // In its base's style, so that no mark of emphasis comes between them.
      this.#append(index, { ...this.#runs.at(-1)?.style, link: pieces[0]?.look.link });
      return;
    }
    for (const { text, look } of pieces) {
      // Among other marks, a number in a run of its own is still a note's.
      const length = numbers || (/^\d+$/.test(text) && !whole.includes('[') ? text.length : 0);
      this.#append(inScriptForms(text.slice(0, length), script) + text.slice(length), look);
      numbers = Math.max(numbers - text.length, 0);
    }
  }
}

import type { Block, Inline, Style } from '../../document/block.ts';
import { shownInFont } from '../../document/symbol-font.ts';
import { cleanText } from './clean-text.ts';
import { scripted } from './scripted.ts';

/** How a run of text looks. What is absent is inherited, so looks combine by spreading. */
export interface Look {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  code?: boolean;
  script?: 'super' | 'sub' | 'none';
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

const shows = ({ text }: Run): boolean => /\S/.test(text);

function runOf(text: string, style: Style, link: string | undefined): Run {
  if (link) return { type: 'link', text, target: cleanText(link), style };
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

  get isEmpty(): boolean {
    return this.#runs.length === 0 && this.#attached.length === 0;
  }

  get isBlank(): boolean {
    return !this.#runs.some(shows);
  }

  write(raw: string, look: Look = {}): void {
    if (look.hidden) return;
    const text = scripted(shownInFont(cleanText(raw), look.font), look.script);
    if (text === '') return;
    const style = styleOf(look);
    const last = this.#runs.at(-1);
    if (last?.style === style && this.#link === look.link) last.text += text;
    else this.#runs.push(runOf(text, style, look.link));
    this.#link = look.link;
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
    return this.#runs.splice(0).reduce((text, run) => text + run.text, '');
  }

  /** The runs, without white space at either end. */
  takeInlines(): Inline[] {
    const runs = this.#runs.slice(this.#runs.findIndex(shows), this.#runs.findLastIndex(shows) + 1);
    this.#runs = [];
    const [first, last] = [runs[0], runs.at(-1)];
    if (first) first.text = first.text.trimStart();
    if (last) last.text = last.text.trimEnd();
    return runs;
  }
}

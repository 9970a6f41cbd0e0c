import type { XmlElement } from '../containers/xml.ts';
import { checkLimit } from '../limits.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const CELLS = 'td th caption';
const BLOCK_NAMES = `address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form
  header hgroup hr legend li main menu nav ol p pre section summary table ul xmp ${HEADINGS}`;

export const BLOCKS = setOf(BLOCK_NAMES);
const VOID = setOf('area base basefont bgsound br col embed frame hr img input link meta param source track wbr');
const FORMATTING = setOf('a b big code em font i nobr s small span strike strong tt u');
/** These only frame the page, and may be left out or repeated. */
const FRAME = setOf('html head body');

/** The open element that a tag ends, if it is found before a boundary. */
interface Rule {
  readonly ends: ReadonlySet<string>;
  readonly boundaries: ReadonlySet<string>;
}

const rule = (ends: string, boundaries: string): Rule => ({
  ends: setOf(ends),
  boundaries: setOf(`table ${boundaries}`.trim()),
});
const forEach = (names: string, one: Rule): [string, Rule][] => names.split(' ').map((name) => [name, one]);

const PARAGRAPH = rule('p', `${CELLS} button object template`);
const ROW = rule('tr', '');
const CELL = rule(CELLS, '');
const IMPLIED_ENDS = new Map([
  ...forEach('li', rule('li', `ul ol menu dir blockquote ${CELLS}`)),
  ...forEach('dd dt', rule('dd dt', `dl ${CELLS}`)),
  ...forEach('tr', ROW),
  ...forEach('thead tbody tfoot', rule('thead tbody tfoot', '')),
  ...forEach(HEADINGS, rule(HEADINGS, BLOCK_NAMES)),
  ...forEach('a', rule('a', BLOCK_NAMES)),
  ...forEach('rt rp', rule('rt rp', 'ruby')),
  ...forEach('option', rule('option', 'select')),
]);
const TABLE_PARTS = setOf(`table thead tbody tfoot tr ${CELLS}`);
const CELL_SCOPE = setOf(`table ${CELLS}`);
const ANY_HEADING = setOf(HEADINGS);
/** As in a browser, formatting that is opened again and again and never closed stops nesting. */
const MOST_REPEATS = 3;
const USUAL_DEPTH = 64;

/**
 * Builds a tree from tags that may be unclosed or out of order, by the HTML standard's rules for implied end tags.
 * parse5 follows the whole standard and takes twice the time; htmlparser2's own builder nests `<td><b>a<td>b`.
 */
export class OpenElements {
  readonly root: XmlElement = { name: '', attributes: {}, children: [] };
  readonly #stack: XmlElement[] = [];

  get isInForeignContent(): boolean {
    return this.#stack.some(({ name }) => name === 'svg' || name === 'math');
  }

  text(text: string): void {
    this.#current.children.push(text);
  }

  start(element: XmlElement, isEmpty: boolean): void {
    const { name } = element;
    if (BLOCKS.has(name)) this.#apply(PARAGRAPH);
    if (TABLE_PARTS.has(name) && name !== 'table') this.#apply(CELL);
    if (name === 'tbody' || name === 'thead' || name === 'tfoot') this.#apply(ROW);
    this.#apply(IMPLIED_ENDS.get(name));
    if ((name === 'td' || name === 'th') && this.#stack.findLast((open) => TABLE_PARTS.has(open.name))?.name !== 'tr') {
      this.start({ name: 'tr', attributes: {}, children: [] }, false);
    }
    if (FORMATTING.has(name) && this.#stack.length > USUAL_DEPTH) this.#endRepeats(name);
    this.#current.children.push(element);
    if (!isEmpty && !VOID.has(name) && !FRAME.has(name)) checkLimit('nesting', this.#stack.push(element));
  }

  end(name: string): void {
    const stack = this.#stack;
    if (stack.at(-1)?.name === name) {
      stack.pop();
      return;
    }
    if (name === 'br') this.start({ name, attributes: {}, children: [] }, true);
    for (let i = stack.length - 1; i >= 0; i--) {
      const open = stack[i]?.name ?? '';
      if (open === name || (ANY_HEADING.has(name) && ANY_HEADING.has(open))) {
        // `<b><p>one</b> two</p>` is still one paragraph.
        const blocks = FORMATTING.has(name) && stack.slice(i).some((inner) => BLOCKS.has(inner.name));
        stack.splice(i, blocks ? 1 : stack.length);
        return;
      }
      if (TABLE_PARTS.has(name) ? open === 'table' : CELL_SCOPE.has(open)) break;
    }
    if (name === 'p') this.start({ name, attributes: {}, children: [] }, true);
  }

  get #current(): XmlElement {
    return this.#stack.at(-1) ?? this.root;
  }

  #apply(implied: Rule | undefined): void {
    if (!implied || this.#stack.length === 0) return;
    const at = this.#stack.findLastIndex(({ name }) => implied.ends.has(name) || implied.boundaries.has(name));
    if (implied.ends.has(this.#stack[at]?.name ?? '')) this.#stack.length = at;
  }

  #endRepeats(name: string): void {
    const first = this.#stack.findLastIndex((open) => !FORMATTING.has(open.name)) + 1;
    if (this.#stack.slice(first).filter((open) => open.name === name).length >= MOST_REPEATS)
      this.#stack.length = first;
  }
}

import MarkdownIt, { type Token } from 'markdown-it';
import type { XmlElement } from '../containers/xml.ts';
import { NOTE_REFERENCE } from '../html/cited-notes.ts';
import { TYPED_FORMULA } from '../html/html-blocks.ts';
import { readHtml } from '../html/html-tree.ts';
import { OpenElements } from '../html/open-elements.ts';
import { checkLimit } from '../limits.ts';
import { footnotes } from './footnotes.ts';
import { math } from './math.ts';
import { surplusCells } from './surplus-cells.ts';

export interface MarkdownTree {
  readonly root: XmlElement;
  /** Each footnote's content, by its label. */
  readonly notes: ReadonlyMap<string, XmlElement>;
}

const NEEDS_NO_END = /^(br|hr|img|input|wbr|source|col|meta|link|p|li|d[dt]|t[dhr])$/;

/** Past its own limit of nesting, markdown-it drops content without a word: ours must come first. */
const markdown = new MarkdownIt({ html: true, maxNesting: 300 }).use(footnotes).use(math).use(surplusCells);
// Each paragraph's inlines are parsed when it is reached, so that their tokens never pile up.
markdown.core.ruler.disable(['inline', 'text_join']);
const MAY_HOLD_MARKUP = /[\n\\`*_~[<&$]/;
const TASK_BOX = /^\[([ xX])\](?=\s)/;
/** The characters that reference links may repeat, where the file is shorter. */
const MIN_REFERENCE_BUDGET = 100_000;

/** Markdown may hold any HTML, and is defined by the HTML that it yields: this is that HTML's tree. */
export function parseMarkdownTree(source: string): MarkdownTree {
  const env = { referenceBudget: Math.max(source.length, MIN_REFERENCE_BUDGET) };
  const tokens = markdown.parse(source, env);
  const inlinesOf = ({ content }: Token): Token[] => {
    const inlines: Token[] = [];
    markdown.inline.parse(content, markdown, env, inlines);
    return inlines;
  };
  const page = new OpenElements();
  const notes = new Map<string, XmlElement>();
  const outer: OpenElements[] = [];
  let open = page;
  let closed: Set<string> | undefined;

  function add(token: Token): void {
    const { type, tag, content } = token;
    if (type === 'text' || type === 'text_special') open.text(content);
    else if (type === 'softbreak') open.text('\n');
    else if (type === 'inline' && !MAY_HOLD_MARKUP.test(content)) open.text(content);
    else if (type === 'inline') inlinesOf(token).forEach(add);
    else if (type === 'math') open.start({ name: TYPED_FORMULA, attributes: {}, children: [content] }, true);
    else if (type === 'note_open') startNote(token.info);
    else if (type === 'note_close') open = outer.pop() ?? page;
    else if (type === 'note_reference')
      open.start({ name: NOTE_REFERENCE, attributes: { label: token.info }, children: [content] }, true);
    else if (isHtml(token)) {
      closed ??= closedTags(
        tokens.filter(mayClose).flatMap((other) => (other.type === 'inline' ? inlinesOf(other) : other)),
      );
      readHtml(escapeStrayTags(content, closed), false, open);
    } else if (token.nesting < 0) open.end(tag);
    else open.start(elementOf(token), token.nesting === 0);
  }

  function startNote(label: string): void {
    checkLimit('nesting', outer.push(open));
    open = new OpenElements();
    // A label's first note is the one cited. No label has a space, so a later one is kept as a note that nothing cites.
    notes.set(notes.has(label) ? `${label} ${notes.size}` : label, open.root);
  }

  tokens.forEach((token, at) => {
    if (token.type === 'list_item_open' && tokens[at + 1]?.type === 'paragraph_open') drawTaskBox(tokens[at + 2]);
    add(token);
  });
  return { root: page.root, notes };
}

/** The same signs as for a check box in HTML. */
function drawTaskBox(text: Token | undefined): void {
  if (text?.content[0] === '[') text.content = text.content.replace(TASK_BOX, (_, mark) => (mark === ' ' ? '☐' : '☑'));
}

const isHtml = ({ type }: Token): boolean => type === 'html_block' || type === 'html_inline';
const mayClose = ({ content }: Token): boolean => content.includes('</');

function elementOf({ type, tag, attrs, content, info, children }: Token): XmlElement {
  const attributes: Record<string, string> = {};
  for (const [name, value] of attrs ?? []) attributes[name] = String(value);
  if (type === 'image') attributes.alt = textOf(children);
  if (info && type === 'fence') attributes.class = `language-${info.trim()}`;
  if (tag !== 'code') return { name: tag, attributes, children: [] };
  return { name: type === 'code_inline' ? 'code' : 'pre', attributes, children: [content] };
}

const textOf = (tokens: readonly Token[] | null): string =>
  (tokens ?? [])
    .map(({ type, content, children }) => (children ? textOf(children) : type.endsWith('break') ? ' ' : content))
    .join('');

function closedTags(tokens: readonly Token[]): Set<string> {
  const html = tokens.filter(isHtml);
  return new Set(html.flatMap(({ content }) => content.toLowerCase().match(/(?<=<\/)[\w-]+/g) ?? []));
}

/** `List<String>` is HTML by the letter, and would vanish. A tag that nothing ever closes was meant as text. */
function escapeStrayTags(html: string, closed: ReadonlySet<string>): string {
  const isTag = (name: string): boolean => closed.has(name) || NEEDS_NO_END.test(name);
  return html.replace(/<([a-z][\w-]*)(?=(?:\s[^<>]*[^<>/])?>)/gi, (tag, name: string) =>
    isTag(name.toLowerCase()) ? tag : `&lt;${name}`,
  );
}

import MarkdownIt, { type Token } from 'markdown-it';
import type { XmlElement } from '../containers/xml.ts';
import { readHtml } from '../html/html-tree.ts';
import { OpenElements } from '../html/open-elements.ts';

const NEEDS_NO_END = /^(br|hr|img|input|wbr|source|col|meta|link|p|li|d[dt]|t[dhr])$/;

/** Past its own limit of nesting, markdown-it drops content without a word: ours must come first. */
const markdown = new MarkdownIt({ html: true, maxNesting: 300 });
// Each paragraph's inlines are parsed when it is reached, so that their tokens never pile up.
markdown.core.ruler.disable(['inline', 'text_join']);
const MAY_HOLD_MARKUP = /[\n\\`*_~[<&]/;
/** The characters that reference links may repeat, where the file is shorter. */
const MIN_REFERENCE_BUDGET = 100_000;

/** Markdown may hold any HTML, and is defined by the HTML that it yields: this is that HTML's tree. */
export function parseMarkdownTree(source: string): XmlElement {
  const env = { referenceBudget: Math.max(source.length, MIN_REFERENCE_BUDGET) };
  const tokens = markdown.parse(source, env);
  const inlinesOf = ({ content }: Token): Token[] => {
    const inlines: Token[] = [];
    markdown.inline.parse(content, markdown, env, inlines);
    return inlines;
  };
  const open = new OpenElements();
  let closed: Set<string> | undefined;

  function add(token: Token): void {
    const { type, tag, content } = token;
    if (type === 'text' || type === 'text_special') open.text(content);
    else if (type === 'softbreak') open.text('\n');
    else if (type === 'inline' && !MAY_HOLD_MARKUP.test(content)) open.text(content);
    else if (type === 'inline') inlinesOf(token).forEach(add);
    else if (isHtml(token)) {
      closed ??= closedTags(
        tokens.filter(mayClose).flatMap((other) => (other.type === 'inline' ? inlinesOf(other) : other)),
      );
      readHtml(escapeStrayTags(content, closed), false, open);
    } else if (token.nesting < 0) open.end(tag);
    else open.start(elementOf(token), token.nesting === 0);
  }

  tokens.forEach(add);
  return open.root;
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

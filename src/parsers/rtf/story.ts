import type { Block } from '../../document/block.ts';
import { shownInFont } from '../../document/symbol-font.ts';
import { linkOfField } from '../blocks/fields.ts';
import { Flow, type ParagraphFormat } from '../blocks/flow.ts';
import { imageBlock } from '../blocks/image.ts';
import type { Notes } from '../blocks/notes.ts';
import { Paragraph, textBlocks } from '../blocks/paragraph.ts';
import { formatOfOutlineLevel } from '../blocks/style-names.ts';
import { TableStack } from '../blocks/table-stack.ts';
import type { Hidden } from '../hidden.ts';
import { applyControl, type Formatting } from './formatting.ts';
import { type Control, destinationOf, type Group, groupsIn, isControl } from './groups.ts';
import type { Header } from './header.ts';
import { Rows } from './rows.ts';

export interface StoryContext {
  readonly header: Header;
  readonly hidden: Hidden;
  readonly notes: Notes;
  /** Collects the page headers and footers. */
  readonly margins: Block[][];
}

const CHARACTERS = new Map(
  Object.entries({
    line: '\n',
    tab: '\t',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    zwj: '\u200d',
    zwnj: '\u200c',
    '~': '\xa0',
    _: '-',
  }),
);
/** Groups that hold no text of the document, besides the starred ones that a reader may skip. */
const UNSHOWN =
  /^(fonttbl|colortbl|stylesheet|info|listtable|listoverridetable|revtbl|filetbl|nonshppict|nonesttables|shprslt|sp|xe|tc|txe|pn|fldinst|template)$/;
const STARRED_BUT_SHOWN = /^(shppict|shpinst|nesttableprops|do|ud|cs|moMath|moMathPara)$/;

export function storyBlocks(group: Group, context: StoryContext, body = new Flow()): Block[] {
  const story = new Story(context, body);
  return story.finish(story.read(group, { look: {}, paragraph: {} }));
}

class Story {
  readonly #context: StoryContext;
  readonly #tables: TableStack;
  readonly #rows: Rows;
  readonly #paragraph = new Paragraph();
  /** The bullet or number that the writer drew for readers that know nothing of lists. */
  #label: string | undefined;
  /** Unicode characters wait for the next token, which may be the other half of a surrogate pair. */
  #pending = '';

  constructor(context: StoryContext, body: Flow) {
    this.#context = context;
    this.#tables = new TableStack(body);
    this.#rows = new Rows(this.#tables);
  }

  read(group: Group, outer: Formatting): Formatting {
    const state = { ...outer };
    const { header } = this.#context;
    for (const token of group) {
      if (typeof token === 'string') this.#write(header.decode(token, state.font), state);
      else if (isControl(token)) this.#control(token, state);
      else this.#group(token, state);
    }
    return state;
  }

  finish(state: Formatting): Block[] {
    this.#endParagraph(state, 0);
    return this.#tables.finish();
  }

  #omits({ look, isDeleted }: Formatting, hasContent = true): boolean {
    return !!(isDeleted || (look.hidden && this.#context.hidden.leavesOut('text', hasContent)));
  }

  #write(text: string, state: Formatting): void {
    if (/^[\ud800-\udbff]$/.test(text)) this.#pending = text;
    else {
      if (!this.#omits(state, !!state.look.hidden && /\S/.test(text)))
        this.#paragraph.write(this.#pending + text, state.look);
      this.#pending = '';
    }
  }

  #control(control: Control, state: Formatting): void {
    const { word, value = 0 } = control;
    const depth = state.paragraph.depth ?? 0;
    const character = word === 'u' ? this.#context.header.unicode(value, state.font) : CHARACTERS.get(word);
    if (character) this.#write(character, state);
    else if (word === 'par' || word === 'sect') {
      if (!state.isDeleted) this.#endParagraph(state, depth);
    } else if (word === 'cell' || word === 'nestcell') {
      const cellDepth = word === 'cell' ? 1 : Math.max(depth, 2);
      this.#endParagraph(state, cellDepth);
      this.#rows.endCell(cellDepth);
    } else if (word === 'page') {
      this.#paragraph.attach([{ type: 'page_break' }]);
      this.#endParagraph({ ...state, paragraph: this.#paragraph.isBlank ? {} : state.paragraph }, depth);
    } else {
      this.#rows.apply(control, state.definesNestedRow ? Math.max(depth, 2) : undefined);
      applyControl(state, control, this.#context.header);
    }
  }

  #group(group: Group, state: Formatting): void {
    const { header, notes, margins } = this.#context;
    const destination = destinationOf(group) ?? '';
    const isStarred = isControl(group[0]) && group[0].word === '*';
    const apart = (): Block[] => (this.#omits(state) ? [] : storyBlocks(group, this.#context));
    if (destination === 'field') this.#field(group, state);
    else if (destination === 'listtext' || destination === 'pntext') this.#label = header.textOf(group).trim();
    else if (destination === 'footnote')
      this.#write(this.#omits(state) ? '' : notes.cite(apart()), { ...state, look: {} });
    else if (destination === 'shptxt' || destination === 'dptxbxtext') this.#paragraph.attach(apart());
    else if (/^(header|footer)[lrf]?$/.test(destination)) margins.push(apart());
    else if (destination === 'pict') this.#picture(groupsIn(group, 'picprop')[0], state);
    else if (destination === 'upr') this.read(groupsIn(group, 'ud'), state);
    else if (isStarred ? STARRED_BUT_SHOWN.test(destination) : !UNSHOWN.test(destination)) {
      if (destination === 'shpinst') this.#shape(group, state);
      else this.read(group, state);
    }
  }

  #property(shape: Group | undefined, name: string): Group | undefined {
    const property = groupsIn(shape, 'sp').find(
      (group) => this.#context.header.textOf(groupsIn(group, 'sn')[0]).trim() === name,
    );
    return groupsIn(property, 'sv')[0];
  }

  /** A floating picture, a text box, or WordArt, whose text is one of its properties. */
  #shape(shape: Group, state: Formatting): void {
    const { header, hidden } = this.#context;
    if (this.#omits(state)) return;
    if (header.textOf(this.#property(shape, 'fHidden')).trim() === '1' && hidden.leavesOut('shapes')) return;
    if (this.#property(shape, 'pib')) this.#picture(shape, state);
    else this.#paragraph.attach(textBlocks(header.textOf(this.#property(shape, 'gtextUNICODE'))));
    this.read(shape, state);
  }

  #picture(shape: Group | undefined, state: Formatting): void {
    if (!this.#omits(state))
      this.#paragraph.attach([
        imageBlock({ alt: this.#context.header.textOf(this.#property(shape, 'wzDescription')) }),
      ]);
  }

  #field(field: Group, state: Formatting): void {
    const instruction = this.#context.header.textOf(groupsIn(field, 'fldinst')[0]);
    const [, code, font] = /^\s*SYMBOL (\d+) \\f "([^"]+)"/.exec(instruction) ?? [];
    if (font) this.#write(shownInFont(String.fromCharCode(Number(code)), font), state);
    else this.read(field, { ...state, look: { ...state.look, link: linkOfField(instruction) ?? state.look.link } });
  }

  #endParagraph({ paragraph: { style, outlineLevel, list, listLevel = 0 } }: Formatting, depth: number): void {
    const { header } = this.#context;
    const styled = { ...header.formatOfStyle(style ?? 0), ...formatOfOutlineLevel(outlineLevel) };
    const counted = header.nextInList(list, listLevel);
    this.#rows.beforeText();
    this.#tables
      .flowAt(depth)
      .addParagraph(this.#paragraph, { ...styled, ...counted, ...labelled(this.#label, listLevel, counted) });
    this.#label = undefined;
  }
}

/** A drawn label has the last word on the number, and is all that older writers give. */
function labelled(label: string | undefined, level: number, { item }: ParagraphFormat): ParagraphFormat {
  if (!label) return {};
  if (!(item?.ordered ?? /\p{N}|\p{L}[.)]/u.test(label))) return { item: { level, ordered: false } };
  const digits = /(\d{1,9})\D{0,2}$/.exec(label)?.[1];
  const letter = item?.letter || /^\(?(?:[a-z]|[ivx]+)[.)]$/i.test(label.trim()) ? label.trim() : undefined;
  return { label, item: { level, ordered: true, number: digits ? Number(digits) : item?.number, letter } };
}

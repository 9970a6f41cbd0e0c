import { isSymbolFont, shownInFont } from '../../document/symbol-font.ts';
import type { ParagraphFormat } from '../blocks/flow.ts';
import { inherited } from '../blocks/inherited.ts';
import { ListCounter, type ListLevel, listFormatOf } from '../blocks/list-counter.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { formatOfOutlineLevel, formatOfStyleName, isCodeStyleName } from '../blocks/style-names.ts';
import { windowsLanguage } from '../blocks/windows-language.ts';
import { decodeCodePage } from '../containers/code-page.ts';
import type { Metadata } from '../parser-plugin.ts';
import { controlIn, type Group, groupsIn, isControl, valueIn } from './groups.ts';

/** The code page of each of a font's character sets. The others use the document's. */
const CODE_PAGES: Readonly<Record<number, number>> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
  254: 437,
  255: 850,
};

interface Font {
  name: string;
  codePage?: number | undefined;
}

/** What a document declares before its text: fonts, styles, lists and facts about itself. */
export class Header {
  readonly #root: Group;
  readonly #codePage: number;
  readonly #defaultFont: number | undefined;
  readonly #fonts = new Map<number | undefined, Font>();
  readonly #styles = new Map<number | undefined, Group>();
  readonly #codeStyles = new Set<number | undefined>();
  readonly #lists = new Map<number | undefined, { levels: ListLevel[]; counter: ListCounter }>();

  readonly formatOfStyle = inherited<number, ParagraphFormat>((number, formatOf) => {
    const style = this.#styles.get(number);
    const base = valueIn(style, 'sbasedon');
    const outline = formatOfOutlineLevel(valueIn(style, 'outlinelevel'));
    return { ...(base !== undefined && formatOf(base)), ...outline, ...formatOfStyleName(this.#nameOf(style)) };
  });

  constructor(root: Group) {
    this.#root = root;
    this.#codePage =
      valueIn(root, 'ansicpg') ??
      (controlIn(root, 'mac') ? 10000 : controlIn(root, 'pc') ? 437 : controlIn(root, 'pca') ? 850 : 1252);
    this.#defaultFont = valueIn(root, 'deff');
    this.#readFonts(groupsIn(root, 'fonttbl').flat(2));
    for (const style of groupsIn(root, 'stylesheet').flatMap((sheet) => groupsIn(sheet))) {
      if (controlIn(style, 's')) this.#styles.set(valueIn(style, 's'), style);
      else if (isCodeStyleName(this.#nameOf(style))) this.#codeStyles.add(valueIn(style, 'cs'));
    }
    this.#readLists();
  }

  /** Bytes as a font shows them. */
  decode(bytes: string, fontNumber = this.#defaultFont): string {
    const font = this.#fonts.get(fontNumber);
    if (font && isSymbolFont(font.name)) return shownInFont(bytes, font.name);
    return /[\x80-\xff]/.test(bytes)
      ? decodeCodePage(Buffer.from(bytes, 'latin1'), font?.codePage ?? this.#codePage)
      : bytes;
  }

  /** The character of a `\u` control, whose number is signed. */
  unicode(value: number, fontNumber?: number): string {
    return shownInFont(String.fromCharCode(value & 0xffff), this.#fonts.get(fontNumber)?.name);
  }

  /** A group's text without formatting, as in a name or a field's instruction. */
  textOf(group: Group | undefined): string {
    const texts = group?.map((token) => {
      if (typeof token === 'string') return this.decode(token, -1);
      if (isControl(token)) return token.word === 'u' ? this.unicode(token.value ?? 0) : '';
      return controlIn(token, '*') ? '' : this.textOf(token);
    });
    return texts?.join('') ?? '';
  }

  isCodeStyle(number: number | undefined): boolean {
    return this.#codeStyles.has(number);
  }

  /** Counts a paragraph in its list. */
  nextInList(list: number | undefined, level: number): ParagraphFormat {
    const found = list === undefined ? undefined : this.#lists.get(list);
    return found?.counter.next(found.levels, level) ?? {};
  }

  get metadata(): Metadata {
    const [info] = groupsIn(this.#root, 'info');
    const date = (name: string): Date => {
      const [year = 0, month = 1, day = 1, hour = 0, minute = 0] = ['yr', 'mo', 'dy', 'hr', 'min'].map((word) =>
        valueIn(groupsIn(info, name)[0], word),
      );
      return new Date(year > 100 ? Date.UTC(year, month - 1, day, hour, minute) : Number.NaN);
    };
    const [unicode] = groupsIn(groupsIn(info, 'upr')[0], 'ud');
    const title = this.textOf(groupsIn(unicode ?? info, 'title')[0]);
    return metadataOf({
      title,
      language: windowsLanguage(valueIn(this.#root, 'deflang')),
      createdAt: date('creatim'),
      modifiedAt: date('revtim'),
    });
  }

  #nameOf(style: Group | undefined): string {
    return this.textOf(style).replace(/;.*/s, '');
  }

  /** Fonts may each have a group, or simply follow one another. */
  #readFonts(tokens: Group): void {
    let font: Font = { name: '' };
    for (const token of tokens) {
      if (typeof token === 'string') font.name += token.replace(/;.*/s, '');
      else if (!isControl(token)) continue;
      else if (token.word === 'f') {
        font = { name: '' };
        this.#fonts.set(token.value, font);
      } else if (token.word === 'fcharset') font.codePage = CODE_PAGES[token.value ?? -1];
      else if (token.word === 'cpg') font.codePage ??= token.value;
    }
  }

  #readLists(): void {
    const entries = (table: string): Group[] => groupsIn(this.#root, table).flatMap((group) => groupsIn(group));
    const definitions = new Map(entries('listtable').map((list) => [valueIn(list, 'listid'), list]));
    for (const override of entries('listoverridetable')) {
      const levels = groupsIn(definitions.get(valueIn(override, 'listid')), 'listlevel')
        .slice(0, 9)
        .map((level) => ({
          format: listFormatOf(valueIn(level, 'levelnfc') ?? valueIn(level, 'levelnfcn') ?? 0),
          start: valueIn(level, 'levelstartat') ?? 1,
          template: '',
        }));
      this.#lists.set(valueIn(override, 'ls'), { levels, counter: new ListCounter() });
    }
  }
}

import type { ParagraphFormat } from '../blocks/flow.ts';
import { inherited } from '../blocks/inherited.ts';
import { LETTERED_FORMATS, type ListLevel } from '../blocks/list-counter.ts';
import type { Look } from '../blocks/paragraph.ts';
import { formatOfStyleName, isCodeStyleName } from '../blocks/style-names.ts';
import { attribute, child, elements, integerAttribute, type XmlElement } from '../containers/xml.ts';

interface Style {
  readonly format: ParagraphFormat;
  readonly look: Look;
  readonly listStyle: string | undefined;
  readonly startsPage: boolean;
}

const NUMBER_FORMATS: ReadonlyMap<string | undefined, string> = new Map([['', 'none'], ...LETTERED_FORMATS]);

/** The styles of a document, named and automatic. */
export class Styles {
  readonly #definitions = new Map<string, XmlElement>();
  readonly #lists = new Map<string | undefined, readonly ListLevel[]>();
  /** How headings are numbered. */
  outline: readonly ListLevel[] = [];
  language: string | undefined;

  readonly #styleOf = inherited<string, Style>((key, styleOf) => {
    const definition = this.#definitions.get(key);
    const parent = attribute(definition, 'parent-style-name');
    const base = parent ? styleOf(`${attribute(definition, 'family')} ${parent}`) : undefined;
    const name = key.slice(key.indexOf(' ') + 1).replaceAll('_20_', ' ');
    const level = attribute(definition, 'default-outline-level');
    return {
      format: {
        ...base?.format,
        ...(level !== undefined && { heading: Number(level) || 0 }),
        ...formatOfStyleName(name),
      },
      look: {
        ...base?.look,
        ...lookOf(child(definition, 'text-properties')),
        ...(isCodeStyleName(name) && { code: true }),
      },
      listStyle: attribute(definition, 'list-style-name') ?? base?.listStyle,
      startsPage: attribute(child(definition, 'paragraph-properties'), 'break-before') === 'page',
    };
  });

  /** Styles are looked up once, so all are added before any is used. */
  add(container: XmlElement | undefined): void {
    for (const element of elements(container)) {
      const [name, family] = [attribute(element, 'name'), attribute(element, 'family')];
      if (element.name === 'style') this.#definitions.set(`${family} ${name}`, element);
      else if (element.name === 'list-style') this.#lists.set(name, levelsOf(element));
      else if (element.name === 'outline-style') this.outline = levelsOf(element);
      else if (element.name === 'default-style') this.language ??= languageOf(child(element, 'text-properties'));
    }
  }

  of(family: 'paragraph' | 'text', element: XmlElement): Style | undefined {
    const name = attribute(element, 'style-name');
    return name === undefined ? undefined : this.#styleOf(`${family} ${name}`);
  }

  isHiddenTable(table: XmlElement): boolean {
    const style = this.#definitions.get(`table ${attribute(table, 'style-name')}`);
    return attribute(child(style, 'table-properties'), 'display') === 'false';
  }

  listLevel(name: string | undefined, level: number): ListLevel | undefined {
    return this.#lists.get(name)?.[level];
  }
}

const languageOf = (properties: XmlElement | undefined): string | undefined =>
  [attribute(properties, 'language'), attribute(properties, 'country')]
    .filter((part) => part && part !== 'none')
    .join('-') || undefined;

function levelsOf(style: XmlElement): ListLevel[] {
  const levels: ListLevel[] = [];
  for (const element of elements(style)) {
    const level = Math.min(Math.max(integerAttribute(element, 'level') ?? 1, 1), 10);
    const shown = Math.min(integerAttribute(element, 'display-levels') ?? 1, level);
    const counts = Array.from({ length: shown }, (_, i) => `%${level - shown + i + 1}`).join('.');
    const format = /bullet|image/.test(element.name)
      ? 'bullet'
      : (NUMBER_FORMATS.get(attribute(element, 'num-format') ?? '') ?? 'decimal');
    const template =
      format === 'none'
        ? ''
        : `${attribute(element, 'num-prefix') ?? ''}${counts}${attribute(element, 'num-suffix') ?? ''}`;
    levels[level - 1] = { format, template, start: integerAttribute(element, 'start-value') ?? 1 };
  }
  return levels;
}

function lookOf(properties: XmlElement | undefined): Look {
  const look: Look = {};
  for (const [key, value] of Object.entries(properties?.attributes ?? {})) {
    const name = key.slice(key.indexOf(':') + 1);
    if (name === 'font-weight') look.bold = /bold|[6-9]00/.test(value);
    else if (name === 'font-style') look.italic = value !== 'normal';
    else if (name === 'text-underline-style') look.underline = value !== 'none';
    else if (name === 'text-line-through-style') look.strike = value !== 'none';
    else if (name === 'font-name') look.font = value;
    else if (name === 'display') look.hidden = value === 'none';
    else if (name === 'text-position')
      look.script = /^(sub|-)/.test(value) ? 'sub' : value.startsWith('0') ? 'none' : 'super';
  }
  return look;
}

import type { ParagraphFormat } from '../blocks/flow.ts';
import { ListCounter, type ListLevel } from '../blocks/list-counter.ts';
import { attribute, child, descendants, elements, integerAttribute, type XmlElement } from '../containers/xml.ts';
import { integerAt, valueAt, type WordStyle, type WordStyles } from './styles.ts';

/** Counts a paragraph in its list, if it is in one. */
export type Numbering = (style: WordStyle, styleId: string | undefined) => ParagraphFormat;

interface List {
  readonly levels: readonly (ListLevel | undefined)[];
  /** The paragraph style that is tied to each level. */
  readonly styleIds: readonly (string | undefined)[];
  readonly counter: ListCounter;
  /** The levels that start again when this list first reaches them. */
  readonly restarts: Set<number>;
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const atLevel = (parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined =>
  elements(parent, name).find((element) => integerAttribute(element, 'ilvl') === level);

export function readNumbering(root: XmlElement | undefined, styles: WordStyles): Numbering {
  const byId = (name: string, key: string): Map<string | undefined, XmlElement> =>
    new Map(elements(root, name).map((element) => [attribute(element, key) ?? '', element]));
  const [abstracts, instances] = [byId('abstractNum', 'abstractNumId'), byId('num', 'numId')];
  const abstractOf = (id: string | undefined): XmlElement | undefined =>
    abstracts.get(valueAt(instances.get(id), 'abstractNumId'));
  const counters = new Map<XmlElement | undefined, ListCounter>();
  const lists = new Map<string, List>();

  function readList(id: string): List {
    const abstract = abstractOf(styles(valueAt(abstractOf(id), 'numStyleLink'))?.listId) ?? abstractOf(id);
    const overrides = LEVELS.map((level) => atLevel(instances.get(id), 'lvlOverride', level));
    const definitions = LEVELS.map((level) => child(overrides[level], 'lvl') ?? atLevel(abstract, 'lvl', level));
    // Lists that share a definition share its count.
    const counter = counters.get(abstract) ?? new ListCounter();
    counters.set(abstract, counter);
    return {
      counter,
      restarts: new Set(LEVELS.filter((level) => child(overrides[level], 'startOverride'))),
      styleIds: definitions.map((definition) => valueAt(definition, 'pStyle')),
      levels: definitions.map((definition, level) => ({
        format: definition ? (valueAt(descendants(definition, 'numFmt')[0]) ?? 'decimal') : 'bullet',
        start: integerAt(overrides[level], 'startOverride') ?? integerAt(definition, 'start') ?? 0,
        template: valueAt(definition, 'lvlText') ?? '',
      })),
    };
  }

  return ({ listId, listLevel }, styleId) => {
    if (!listId || listId === '0') return {};
    const list = lists.get(listId) ?? readList(listId);
    lists.set(listId, list);
    const level = listLevel ?? (styleId ? Math.max(list.styleIds.indexOf(styleId), 0) : 0);
    if (list.restarts.delete(level)) list.counter.restart(level);
    return list.counter.next(list.levels, level);
  };
}

import type { PdfObject } from './pdf-object.ts';

/** An expression may refer to itself, so only so many of its terms are looked at. */
const MAX_TERMS = 1000;

/** Which of a file's layers (optional content) are shown when it is opened. */
export class Layers {
  /** Most files have none, and their objects need not be asked. */
  readonly exist: boolean;
  readonly #isOnAtFirst: boolean;
  /** By the address of a layer's dictionary. */
  readonly #stated = new Map<number, boolean>();
  /** These layers say themselves whether they are for viewing. */
  readonly #automatic = new Set<number>();

  constructor(catalog: PdfObject) {
    const configuration = catalog.get('OCProperties').get('D');
    this.exist = catalog.get('OCProperties').type !== null;
    this.#isOnAtFirst = configuration.get('BaseState').name !== 'OFF';
    for (const key of ['ON', 'OFF'])
      for (const { address } of configuration.get(key).items) this.#stated.set(address, key === 'ON');
    for (const usage of configuration.get('AS').items.filter((item) => item.get('Event').name === 'View'))
      for (const { address } of usage.get('OCGs').items) this.#automatic.add(address);
  }

  /** Takes the /OC of some content: a layer, a rule over several, or nothing. */
  shows(condition: PdfObject): boolean {
    if (condition.type !== 'dictionary') return true;
    if (condition.get('Type').name !== 'OCMD') return this.#isOn(condition);
    if (condition.get('VE').type === 'array') return this.#holds(condition.get('VE'), { terms: MAX_TERMS });
    const layers = condition.get('OCGs').items.filter(({ type }) => type === 'dictionary');
    const policy = condition.get('P').name ?? 'AnyOn';
    const fits = (layer: PdfObject): boolean => this.#isOn(layer) === policy.endsWith('On');
    return layers.length === 0 || (policy.startsWith('All') ? layers.every(fits) : layers.some(fits));
  }

  #isOn(layer: PdfObject): boolean {
    const own = layer.get('Usage').get('View').get('ViewState').name;
    if (own === 'OFF' || (own === 'ON' && this.#automatic.has(layer.address))) return own === 'ON';
    return this.#stated.get(layer.address) ?? this.#isOnAtFirst;
  }

  #holds(expression: PdfObject, budget: { terms: number }): boolean {
    if (expression.type !== 'array' || --budget.terms < 0) return this.#isOn(expression);
    const [operator, ...terms] = expression.items;
    const holds = (term: PdfObject): boolean => this.#holds(term, budget);
    if (operator?.name === 'And') return terms.every(holds);
    return terms.some(holds) !== (operator?.name === 'Not');
  }
}

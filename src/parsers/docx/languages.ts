import { bestOf } from '../../document/collections.ts';
import { attribute, child, type XmlElement } from '../containers/xml.ts';
import { isSet } from './styles.ts';

/** Finds the language that most of the text is marked with. The document's default is only that of its template. */
export class Languages {
  readonly #default: XmlElement | undefined;
  readonly #characters = new Map<string | undefined, number>();

  constructor(styles: XmlElement | undefined) {
    this.#default = child(styles, 'docDefaults', 'rPrDefault', 'rPr', 'lang');
  }

  count(text: string, runProperties: XmlElement | undefined): void {
    const script = isSet(child(runProperties, 'rtl')) ? 'bidi' : /^[\u3040-\ud7af]/.test(text) ? 'eastAsia' : 'val';
    const language = attribute(child(runProperties, 'lang'), script) ?? attribute(this.#default, script);
    this.#characters.set(language, (this.#characters.get(language) ?? 0) + text.length);
  }

  get commonest(): string | undefined {
    return bestOf(this.#characters, ([, count]) => count)?.[0];
  }
}

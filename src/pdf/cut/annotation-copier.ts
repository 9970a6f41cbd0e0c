import { type PDFDict, PDFHexString, type PDFObject, type PDFRef, PDFString } from '@cantoo/pdf-lib';
import { isSafeLink } from '../../document/safe-address.ts';
import { targetOf } from './destinations.ts';
import type { ObjectCopier } from './object-copier.ts';
import type { SourcePdf } from './source/source-pdf.ts';

/** These lead to other annotations, other pages, scripts or the book's structure tree. */
const OUTWARD_KEYS = new Set(['P', 'Parent', 'Kids', 'Popup', 'IRT', 'RT', 'A', 'AA', 'PA', 'Dest', 'StructParent']);
const FIELD_KEYS = ['FT', 'Ff', 'V', 'DV', 'DA', 'Q', 'Opt', 'MaxLen'];
const FORM_KEYS = ['DA', 'DR', 'Q', 'NeedAppearances'];

/** Copies links, notes and form fields so that none of them leads out of the cut, other than to a URL. */
export class AnnotationCopier {
  readonly #source: SourcePdf;
  readonly #copier: ObjectCopier;
  readonly #pageRefs: ReadonlyMap<PDFDict, PDFRef>;
  readonly #fields: PDFRef[] = [];

  constructor(source: SourcePdf, copier: ObjectCopier, pageRefs: ReadonlyMap<PDFDict, PDFRef>) {
    this.#source = source;
    this.#copier = copier;
    this.#pageRefs = pageRefs;
  }

  copyFrom(page: PDFDict): PDFRef[] {
    const { objects } = this.#source;
    return objects.list(page, 'Annots').flatMap((entry) => {
      const annotation = objects.dict(entry);
      return (annotation && this.#copy(annotation)) ?? [];
    });
  }

  /** The form that the fields copied so far make up. */
  form(): PDFDict | undefined {
    if (this.#fields.length === 0) return undefined;
    const { objects, catalog } = this.#source;
    const settings = this.#copier.copyEntries(FORM_KEYS, (key) => objects.entry(objects.get(catalog, 'AcroForm'), key));
    return this.#copier.target.obj({ ...settings, Fields: this.#fields });
  }

  #copy(annotation: PDFDict): PDFRef | undefined {
    const { objects } = this.#source;
    const { target } = this.#copier;
    const subtype = objects.name(annotation, 'Subtype');
    const action = this.#actionOf(annotation);
    if (subtype === 'Popup' || (subtype === 'Link' && !action)) return undefined;
    const keys = annotation.keys().map((key) => key.asString().slice(1));
    const own = this.#copier.copyEntries(
      keys.filter((key) => !OUTWARD_KEYS.has(key)),
      (key) => objects.entry(annotation, key),
    );
    if (subtype !== 'Widget') return target.register(target.obj({ ...own, ...action }));
    const field = target.register(target.obj({ ...own, ...this.#fieldOf(annotation), ...action }));
    this.#fields.push(field);
    return field;
  }

  #actionOf(annotation: PDFDict): Record<string, PDFObject> | null {
    const { objects } = this.#source;
    const { target } = this.#copier;
    const action = objects.get(annotation, 'A');
    const kind = objects.name(action, 'S');
    if (kind === 'URI') {
      const uri = objects.get(action, 'URI');
      if (!((uri instanceof PDFString || uri instanceof PDFHexString) && isSafeLink(uri.decodeText()))) return null;
      return { A: target.obj(this.#copier.copyEntries(['S', 'URI'], (key) => objects.get(action, key))) };
    }
    const place = targetOf(kind === 'GoTo' ? objects.get(action, 'D') : objects.get(annotation, 'Dest'), this.#source);
    const page = place && this.#pageRefs.get(place.page);
    if (!page) return null;
    return { A: target.obj({ S: 'GoTo', D: [page, ...place.view.map((part) => this.#copier.copy(part))] }) };
  }

  /** A field's parents also hold other pages' fields, so it takes what it inherits and stands alone. */
  #fieldOf(widget: PDFDict): Record<string, PDFObject> {
    const { objects } = this.#source;
    const names = objects
      .lineage(widget)
      .map((field) => objects.get(field, 'T'))
      .filter((name) => name instanceof PDFString || name instanceof PDFHexString)
      .map((name) => name.decodeText());
    return {
      ...this.#copier.copyEntries(FIELD_KEYS, (key) => objects.inherited(widget, key)),
      T: PDFHexString.fromText(names.reverse().join('/')),
    };
  }
}

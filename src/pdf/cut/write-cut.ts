import { PDFContext, type PDFDict, PDFHexString, type PDFObject, type PDFRef, PDFWriter } from '@cantoo/pdf-lib';
import type { Bookmark, Destination } from '../../document/page.ts';
import { AnnotationCopier } from './annotation-copier.ts';
import { ObjectCopier } from './object-copier.ts';
import type { PdfObjects } from './source/pdf-objects.ts';
import type { SourcePdf } from './source/source-pdf.ts';
import { writeOutline } from './write-outline.ts';

export interface Cut {
  readonly title: string;
  /** BCP 47. */
  readonly language: string;
  /** In order, each by its physical number in the book and the label that it is to show. */
  readonly pages: readonly { readonly number: number; readonly label: string }[];
  /** Their destinations are pages of the book. */
  readonly bookmarks: readonly Bookmark[];
}

const INHERITED_PAGE_KEYS = ['MediaBox', 'CropBox', 'Rotate'];
const OWN_PAGE_KEYS = ['Contents', 'Group', 'UserUnit', 'BleedBox', 'TrimBox', 'ArtBox'];
const LETTER_SIZE = [0, 0, 612, 792];

/** The same cut always gives the same bytes. */
export function writeCut(source: SourcePdf, cut: Cut): Promise<Uint8Array> {
  const { objects, catalog } = source;
  const target = PDFContext.create();
  const copier = new ObjectCopier(objects, target);
  // A page that the book has lost stays as a blank one, so that the others keep their numbers.
  const pageAt = (number: number): PDFDict => source.pages[number - 1] ?? target.obj({});

  const tree = target.nextRef();
  const pageRefs = new Map<PDFDict, PDFRef>();
  const kids = cut.pages.map(({ number }) => ({ page: pageAt(number), ref: target.nextRef() }));
  for (const { page, ref } of kids) pageRefs.set(page, ref);
  const annotations = new AnnotationCopier(source, copier, pageRefs);
  for (const { page, ref } of kids) {
    const copy = target.obj({
      Type: 'Page',
      Parent: tree,
      MediaBox: LETTER_SIZE,
      ...copier.copyEntries(INHERITED_PAGE_KEYS, (key) => objects.inherited(page, key)),
      ...copier.copyEntries(OWN_PAGE_KEYS, (key) => objects.entry(page, key)),
      Resources: copier.copyResources(page, objects.inherited(page, 'Resources')),
      Annots: annotations.copyFrom(page),
    });
    target.assign(ref, copy);
  }
  target.assign(tree, target.obj({ Type: 'Pages', Kids: kids.map(({ ref }) => ref), Count: kids.length }));

  const place = ({ page: number, y }: Destination): PDFObject | undefined => {
    const page = source.pages[number - 1];
    const ref = page && pageRefs.get(page);
    return ref && target.obj([ref, 'XYZ', null, y === null ? null : heightOn(page, y, objects), null]);
  };
  const root = target.obj({
    Type: 'Catalog',
    Pages: tree,
    Lang: cut.language === 'und' ? undefined : PDFHexString.fromText(cut.language),
    PageLabels: {
      Nums: labelRanges(
        cut.pages.map(({ label }) => label),
        target,
      ),
    },
    Outlines: writeOutline(target, cut.bookmarks, place),
    AcroForm: annotations.form(),
    ViewerPreferences: {
      DisplayDocTitle: true,
      Direction: objects.name(objects.get(catalog, 'ViewerPreferences'), 'Direction'),
    },
    // Without these, a hidden layer, such as the answers in a teacher's edition, would show.
    ...copier.copyEntries(['OCProperties'], (key) => objects.entry(catalog, key)),
  });
  target.trailerInfo.Root = target.register(root);
  target.trailerInfo.Info = target.register(
    target.obj({ Title: PDFHexString.fromText(cut.title), Producer: PDFHexString.fromText('Fascicle') }),
  );
  return PDFWriter.forContext(target, Number.POSITIVE_INFINITY).serializeToBuffer();
}

/** A distance from the top of the page as PDF counts it, from the bottom. Null on a turned page, which opens whole. */
function heightOn(page: PDFDict, y: number, objects: PdfObjects): number | null {
  const numbers = (key: string): number[] => objects.lineage(page).flatMap((node) => objects.numbers(node, key));
  if ((numbers('Rotate')[0] ?? 0) % 360 !== 0) return null;
  const [, bottom = 0, , top = 0] = [...numbers('CropBox'), ...numbers('MediaBox')];
  return Math.round(Math.max(bottom, top) - y);
}

/** A run of numbers is one range; any other label is spelt out. */
function labelRanges(labels: readonly string[], target: PDFContext): PDFObject[] {
  const isNumber = (label = ''): boolean => /^[1-9]\d{0,8}$/.test(label);
  return labels.flatMap((label, i) => {
    if (!isNumber(label)) return [target.obj(i), target.obj({ P: PDFHexString.fromText(label) })];
    const runsOn = isNumber(labels[i - 1]) && Number(labels[i - 1]) + 1 === Number(label);
    return runsOn ? [] : [target.obj(i), target.obj({ S: 'D', St: Number(label) })];
  });
}

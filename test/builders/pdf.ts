import { degrees, PDFDocument, PDFHexString, PDFName, type PDFPage, type PDFRef, PDFString } from '@cantoo/pdf-lib';
import type { Box } from '../../src/document/box.ts';
import type { Pixels } from '../../src/pdf/pixels.ts';
import { colourOperands, MARGIN, type TextSpec, Typesetter } from './typesetter.ts';

/** A one-based page, with points from its top if wanted, or the name of a destination that the file lacks. */
export type TargetSpec = { page: number; y?: number } | { missingName: string };

/** Positions are in points from the top left corner, before `crop` and `rotation`. The default size is A4. */
export interface PageSpec {
  width?: number;
  height?: number;
  rotation?: 0 | 90 | 180 | 270;
  crop?: Box;
  /** A string is a line of 12-point text below the one before. */
  texts?: readonly (TextSpec | string)[];
  /** Stroked from one corner to the other: give a box without height or width. */
  rules?: readonly Box[];
  /** Filled under the text. */
  fills?: readonly { box: Box; colour: number }[];
  /** Without pixels, a gradient. */
  images?: readonly { box: Box; pixels?: Pixels }[];
  links?: readonly { box: Box; target: TargetSpec | { url: string } }[];
  /** Content stream operators, drawn last. */
  raw?: string;
}

export interface BookmarkSpec {
  title: string;
  target?: TargetSpec;
  children?: readonly BookmarkSpec[];
}

export interface PdfSpec {
  pages: readonly PageSpec[];
  title?: string;
  language?: string;
  bookmarks?: readonly BookmarkSpec[];
  /** Each range starts at a one-based page. Styles: D is 1, 2; r is i, ii; R is I, II. */
  labels?: readonly { page: number; style?: 'D' | 'r' | 'R' | 'a' | 'A'; start?: number; prefix?: string }[];
  /** Encrypts the file. With an empty password it opens without one. */
  password?: string;
  objectStreams?: boolean;
  /** Last changes before the file is saved. */
  amend?: (document: PDFDocument) => void;
}

const CREATED = new Date('2024-05-06T07:08:09Z');
const GRADIENT: Pixels = { width: 16, height: 16, channels: 1, data: Uint8Array.from({ length: 256 }, (_, i) => i) };

const cornersOf = (page: PDFPage, box: Box) => [
  box.left,
  page.getHeight() - box.bottom,
  box.right,
  page.getHeight() - box.top,
];

function destinationOf(document: PDFDocument, target: TargetSpec) {
  if ('missingName' in target) return PDFString.of(target.missingName);
  const page = document.getPage(target.page - 1);
  return [page.ref, 'XYZ', null, target.y === undefined ? null : page.getHeight() - target.y, null];
}

function imageOperators(page: PDFPage, box: Box, { width, height, channels, data }: Pixels) {
  const { context } = page.doc;
  const image = context.flateStream(channels === 1 ? data : data.filter((_, index) => index % 4 < 3), {
    Type: 'XObject',
    Subtype: 'Image',
    Width: width,
    Height: height,
    BitsPerComponent: 8,
    ColorSpace: channels === 1 ? 'DeviceGray' : 'DeviceRGB',
  });
  const [left, bottom, right, top] = cornersOf(page, box);
  return `q ${right - left} 0 0 ${top - bottom} ${left} ${bottom} cm ${page.node.newXObject('Im', context.register(image))} Do Q`;
}

function draw(page: PDFPage, spec: PageSpec, typesetter: Typesetter) {
  const { context } = page.doc;
  const operators: string[] = [];
  for (const { box, colour } of spec.fills ?? []) {
    const [left, bottom, right, top] = cornersOf(page, box);
    operators.push(`q ${colourOperands(colour)} rg ${left} ${bottom} ${right - left} ${top - bottom} re f Q`);
  }
  for (const { box, pixels = GRADIENT } of spec.images ?? []) operators.push(imageOperators(page, box, pixels));
  for (const rule of spec.rules ?? []) {
    const [left, bottom, right, top] = cornersOf(page, rule);
    operators.push(`0.5 w ${left} ${top} m ${right} ${bottom} l S`);
  }
  let y = MARGIN;
  for (const entry of spec.texts ?? []) {
    const text = typeof entry === 'string' ? { text: entry } : entry;
    y = text.y ?? y + 1.4 * (text.size ?? 12);
    if (text.text) operators.push(typesetter.operators(page, { ...text, y }));
  }
  page.node.addContentStream(context.register(context.flateStream([...operators, spec.raw ?? ''].join('\n'))));

  for (const { box, target } of spec.links ?? []) {
    const action =
      'url' in target ? { S: 'URI', URI: PDFString.of(target.url) } : { S: 'GoTo', D: destinationOf(page.doc, target) };
    const link = { Type: 'Annot', Subtype: 'Link', Rect: cornersOf(page, box), Border: [0, 0, 0], A: action };
    page.node.addAnnot(context.register(context.obj(link)));
  }
  if (spec.rotation) page.setRotation(degrees(spec.rotation));
  if (spec.crop) page.node.set(PDFName.of('CropBox'), context.obj(cornersOf(page, spec.crop)));
}

function outlineLevel(document: PDFDocument, parent: PDFRef, bookmarks: readonly BookmarkSpec[]) {
  const { context } = document;
  const refs = bookmarks.map(() => context.nextRef());
  for (const [index, { title, target, children = [] }] of bookmarks.entries()) {
    const item = {
      Title: PDFHexString.fromText(title),
      Parent: parent,
      Prev: refs[index - 1],
      Next: refs[index + 1],
      Dest: target && destinationOf(document, target),
      ...outlineLevel(document, refs[index], children),
    };
    context.assign(refs[index], context.obj(item));
  }
  return { First: refs[0], Last: refs.at(-1), Count: refs.length || undefined };
}

export async function buildPdf(spec: PdfSpec): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  const { context, catalog } = document;
  const typesetter = new Typesetter(document);
  const pages = spec.pages.map(({ width = 595, height = 842 }) => document.addPage([width, height]));
  for (const [index, page] of pages.entries()) draw(page, spec.pages[index], typesetter);
  typesetter.finish();

  document.setCreationDate(CREATED);
  if (spec.title) document.setTitle(spec.title);
  if (spec.language) document.setLanguage(spec.language);
  if (spec.bookmarks) {
    const root = context.nextRef();
    context.assign(root, context.obj({ Type: 'Outlines', ...outlineLevel(document, root, spec.bookmarks) }));
    catalog.set(PDFName.of('Outlines'), root);
  }
  if (spec.labels) {
    const Nums = spec.labels.flatMap(({ page, style = 'D', start, prefix }) => [
      page - 1,
      { S: style, St: start, P: prefix === undefined ? undefined : PDFHexString.fromText(prefix) },
    ]);
    catalog.set(PDFName.of('PageLabels'), context.obj({ Nums }));
  }
  spec.amend?.(document);
  if (spec.password !== undefined) document.encrypt({ userPassword: spec.password, ownerPassword: 'owner' });
  return document.save({ useObjectStreams: spec.objectStreams ?? true });
}

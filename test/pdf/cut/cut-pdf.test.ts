import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FascicleError } from '../../../src/document/fascicle-error.ts';
import { cutPdf } from '../../../src/pdf/cut/cut-pdf.ts';
import { SourcePdf } from '../../../src/pdf/cut/source/source-pdf.ts';
import { writeCut } from '../../../src/pdf/cut/write-cut.ts';
import { buildPdf, type PdfSpec } from '../../builders/pdf.ts';
import { withPdf } from '../../builders/read-pdf.ts';
import { viewOf, withPdfjs } from '../../support/pdfjs.ts';

const BOX = { left: 72, top: 72, right: 200, bottom: 90 };
const RECT = [72, 600, 200, 620];
const FOUR_PAGES = ['one', 'two', 'three', 'four'].map((word) => ({ texts: [`Page ${word}`] }));
const name = PDFName.of;

const book = (spec: Partial<PdfSpec> = {}) => buildPdf({ pages: FOUR_PAGES, ...spec });

/** Pages 2 and 3, unless told. */
const cut = (bytes: Uint8Array, rest = {}) =>
  withPdf(bytes, (file) =>
    cutPdf(file, bytes, {
      title: 'Rivers',
      language: 'en',
      pages: [2, 3].map((number) => ({ number, label: String(number) })),
      bookmarks: [],
      ...rest,
    }),
  );

/** A cut compresses nothing itself, so whatever the book left uncompressed can be searched for. */
const raw = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

const form = ({ context }: PDFDocument, content: string, Resources?: object) =>
  context.register(context.stream(content, { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 595, 842], Resources }));

const says = (text: string) => `BT /Helv 12 Tf 72 400 Td (${text}) Tj ET`;
const FONT = { Helv: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' } };

function annotate(document: PDFDocument, page: number, annotation: object) {
  const ref = document.context.register(document.context.obj({ Type: 'Annot', Rect: RECT, ...annotation }));
  document.getPage(page - 1).node.addAnnot(ref);
  return ref;
}

describe('a cut', () => {
  test('has its pages, its title, its labels and its bookmarks', async () => {
    const bookmarks = [
      {
        title: 'الأنهار',
        destination: { page: 2, y: null },
        children: [{ title: 'Deltas (and lakes)', destination: { page: 4, y: 100 }, children: [] }],
      },
    ];
    const pages = ['iv', '9', '10'].map((label, i) => ({ number: i + 2, label }));
    expect(await viewOf(await cut(await book(), { title: 'الأنهار', pages, bookmarks }))).toMatchObject({
      title: 'الأنهار',
      texts: ['Page two', 'Page three', 'Page four'],
      labels: ['iv', '9', '10'],
      outline: [{ title: 'الأنهار', page: 1, children: [{ title: 'Deltas (and lakes)', page: 3 }] }],
    });
  });

  test('is the same bytes every time', async () => {
    const bytes = await book();
    expect(await cut(bytes)).toEqual(await cut(bytes));
  });

  test('keeps the size and rotation that its pages inherit', async () => {
    const bytes = await book({
      amend(document) {
        for (const page of document.getPages()) page.node.delete(name('MediaBox'));
        document.catalog.Pages().set(name('MediaBox'), document.context.obj([0, 0, 500, 800]));
        document.catalog.Pages().set(name('Rotate'), document.context.obj(90));
      },
    });
    expect((await viewOf(await cut(bytes))).shapes[0]).toEqual({ view: [0, 0, 500, 800], rotate: 90 });
  });

  test('keeps a hidden layer hidden', async () => {
    const bytes = await book({
      amend({ context, catalog }) {
        const layer = context.register(context.obj({ Type: 'OCG', Name: PDFString.of('Answers') }));
        catalog.set(name('OCProperties'), context.obj({ OCGs: [layer], D: { OFF: [layer] } }));
      },
    });
    const layers = await withPdfjs(await cut(bytes), async (pdf) => [...(await pdf.getOptionalContentConfig())]);
    expect(layers.map(([, layer]) => [layer.name, layer.visible])).toEqual([['Answers', false]]);
  });
});

describe('links', () => {
  test('within the cut and to the web work, and those out of it are dropped', async () => {
    const targets = [{ page: 3 }, { page: 4 }, { url: 'https://example.org/rivers' }, { missingName: 'gone' }];
    const links = targets.map((target) => ({ box: BOX, target }));
    const bytes = await book({ pages: FOUR_PAGES.with(1, { texts: ['Page two'], links }) });
    expect((await viewOf(await cut(bytes))).links).toEqual([2, 'https://example.org/rivers']);
  });

  test('follow named destinations, in a name tree or a dictionary', async () => {
    const bytes = await book({
      amend(document) {
        const { context, catalog } = document;
        const at = (page: number) => [document.getPage(page - 1).ref, 'Fit'];
        const leaf = { Names: [PDFString.of('far'), at(4), PDFString.of('near'), { D: at(3) }] };
        catalog.set(name('Names'), context.obj({ Dests: { Kids: [context.register(context.obj(leaf))] } }));
        catalog.set(name('Dests'), context.obj({ back: at(2) }));
        annotate(document, 2, { Subtype: 'Link', A: { S: 'GoTo', D: PDFHexString.of('6e656172') } });
        annotate(document, 2, { Subtype: 'Link', Dest: PDFString.of('far') });
        annotate(document, 3, { Subtype: 'Link', Dest: 'back' });
      },
    });
    expect((await viewOf(await cut(bytes))).links).toEqual([2, 1]);
  });
});

describe('nothing of other pages comes along', () => {
  test('so a tenth of a cross-linked book weighs about a tenth', async () => {
    const pages = Array.from({ length: 20 }, (_, i) => ({
      images: [{ box: BOX, pixels: { width: 100, height: 100, channels: 1 as const, data: randomBytes(10_000) } }],
      links: [{ box: BOX, target: { page: ((i + 1) % 20) + 1 } }],
    }));
    const bytes = await buildPdf({ pages });
    expect((await cut(bytes)).length / bytes.length).toBeCloseTo(0.1, 1);
  });

  test('through a resource dictionary that pages and forms share', async () => {
    const bytes = await buildPdf({
      pages: ['/X1 Do', '/X#202 Do', '/X3 Do', '/X4 Do'].map((content) => ({ raw: content })),
      amend(document) {
        const shared = document.context.nextRef();
        const XObject = {
          X1: form(document, says('SECRET one'), shared),
          'X 2': form(document, '/Inner Do', shared),
          Inner: form(document, says('Nested'), shared),
          X3: form(document, '/Borrowed Do'),
          Borrowed: form(document, says('Borrowed'), shared),
          X4: form(document, says('SECRET four'), shared),
        };
        document.context.assign(shared, document.context.obj({ Font: FONT, XObject }));
        for (const page of document.getPages()) page.node.set(name('Resources'), shared);
      },
    });
    const chapter = await cut(bytes);
    expect(raw(bytes)).toContain('SECRET');
    expect(raw(chapter)).not.toContain('SECRET');
    expect((await viewOf(chapter)).texts).toEqual(['Nested', 'Borrowed']);
  });

  test('from content under several filters', async () => {
    const bytes = await buildPdf({
      pages: [{}, {}, {}],
      amend(document) {
        const { context } = document;
        const XObject = { Used: form(document, says('Shown')), Unused: form(document, says('SECRET')) };
        const encoded = `${deflateSync(`${' '.repeat(100_000)}/Used Do`, { level: 0 }).toString('hex')}>`;
        const { node } = document.getPage(1);
        node.set(
          name('Contents'),
          context.register(context.stream(encoded, { Filter: ['ASCIIHexDecode', 'FlateDecode'] })),
        );
        node.set(name('Resources'), context.obj({ Font: FONT, XObject }));
      },
    });
    const chapter = await cut(bytes);
    expect(raw(chapter)).not.toContain('SECRET');
    expect((await viewOf(chapter)).texts[0]).toBe('Shown');
  });

  test('through links, notes, form fields or the structure tree', async () => {
    const bytes = await book({
      amend(document) {
        const { context, catalog } = document;
        const [, second, , last] = document.getPages();
        last.node.addContentStream(context.register(context.stream('% SECRET content')));
        annotate(document, 2, { Subtype: 'Link', Dest: [last.ref, 'Fit'] });
        const note = annotate(document, 4, { Subtype: 'Text', Contents: PDFString.of('SECRET note'), P: last.ref });
        annotate(document, 2, { Subtype: 'Text', Contents: PDFString.of('A reply'), IRT: note, Own: last.ref });

        const parent = context.nextRef();
        const field = (page: number, T: string, V: string) =>
          annotate(document, page, { Subtype: 'Widget', Parent: parent, T: PDFString.of(T), V: PDFString.of(V) });
        const Kids = [field(2, 'name', 'Filled in'), field(4, 'mark', 'SECRET mark')];
        context.assign(parent, context.obj({ T: PDFString.of('pupil'), FT: 'Tx', Kids }));
        catalog.set(name('AcroForm'), context.obj({ Fields: [parent] }));

        const element = { Type: 'StructElem', S: 'Figure', Pg: last.ref, Alt: PDFString.of('SECRET description') };
        catalog.set(name('StructTreeRoot'), context.obj({ Type: 'StructTreeRoot', K: [element] }));
        second.node.set(name('B'), context.obj([{ P: last.ref }]));
      },
    });
    const chapter = await cut(bytes);
    expect(raw(chapter)).not.toContain('SECRET');
    expect((await viewOf(chapter)).annotations).toMatchObject(
      expect.arrayContaining([
        expect.objectContaining({ contentsObj: expect.objectContaining({ str: 'A reply' }) }),
        expect.objectContaining({ fieldName: 'pupil/name', fieldType: 'Tx', fieldValue: 'Filled in' }),
      ]),
    );
  });
});

describe('the pages are cut whole from a file', () => {
  const classic = async () => (await PDFDocument.load(await book())).save({ useObjectStreams: false });
  const edited = async (edit: (text: string) => string) => Buffer.from(edit(raw(await classic())), 'latin1');

  test.each([
    ['with a cross-reference table', classic],
    ['encrypted with an empty password', () => book({ password: '' })],
    [
      'under an older cipher',
      () => book({ amend: (file) => file.encrypt({ ownerPassword: 'owner', algorithm: 'AES-128' }) }),
    ],
    ['with junk before its header', () => edited((text) => `junk\n${text}`)],
    ['whose offsets are all wrong', () => edited((text) => text.replace('1 0 obj', '% padding\n1 0 obj'))],
    ['that states wrong stream lengths', () => edited((text) => text.replace(/\/Length \d/g, '/Length 0'))],
  ])('%s', async (_, build) => {
    const chapter = await cut(await build());
    expect((await viewOf(chapter)).texts).toEqual(['Page two', 'Page three']);
    expect(raw(chapter)).not.toContain('/Encrypt');
  });

  test('under AES-256, with their strings, without the help of a decrypted copy', async () => {
    const links = [{ box: BOX, target: { url: 'https://example.org/rivers_(geography)' } }];
    const source = new SourcePdf(await buildPdf({ pages: [{ texts: ['Page one'], links }], password: '' }));
    const chapter = await writeCut(source, {
      title: '',
      language: 'en',
      pages: [{ number: 1, label: '1' }],
      bookmarks: [],
    });
    expect(await viewOf(chapter)).toMatchObject({ texts: ['Page one'], links: [links[0].target.url] });
  });

  test('that was updated by appending to it, without the help of a mended copy', async () => {
    const document = await PDFDocument.load(await book(), { forIncrementalUpdate: true });
    document.getPage(1).drawText('Added later', { x: 72, y: 100, size: 12 });
    const bytes = await document.save();
    expect(raw(bytes).match(/startxref/g)).toHaveLength(2);
    expect(new SourcePdf(bytes).pages).toHaveLength(4);
    expect((await viewOf(await cut(bytes))).texts[0]).toContain('Added later');
  });
});

test('a file with random bytes changed gives a cut of the right length, or a named error', async () => {
  const links = [{ box: BOX, target: { page: 3 } }];
  const loaded = await PDFDocument.load(await book({ pages: FOUR_PAGES.with(1, { texts: ['Page two'], links }) }));
  const original = await loaded.save({ useObjectStreams: false });
  const change = fc.tuple(fc.nat(original.length - 1), fc.constantFrom(...Buffer.from('0139 /<>[]R\0')));
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 6 }), async (changes) => {
    const bytes = original.slice();
    for (const [offset, byte] of changes) bytes[offset] = byte;
    const outcome = await cut(bytes).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FascicleError);
    else expect(await withPdf(outcome, (file) => file.pageCount)).toBe(2);
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});

test('a cut keeps no link that could run a script', async () => {
  const links = ['javascript:alert(1)', 'mailto:office@example.org'].map((url) => ({ box: BOX, target: { url } }));
  const chapter = await cut(await book({ pages: FOUR_PAGES.map((page) => ({ ...page, links })) }));
  const context = (await PDFDocument.load(chapter)).context;
  const objects = context.enumerateIndirectObjects().map(([, object]) => String(object));
  expect(objects.join()).toContain('mailto:');
  expect(objects.join()).not.toContain('javascript:');
});

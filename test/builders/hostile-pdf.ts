import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import { PDFName } from '@cantoo/pdf-lib';
import { buildPdf } from './pdf.ts';

const withForm = (deflated: Buffer, times: number) =>
  buildPdf({
    pages: [{ texts: ['An ordinary page'] }, { raw: '/Heavy Do\n'.repeat(times) }],
    amend(document) {
      const form = { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 1, 1], Filter: 'FlateDecode' };
      const stream = document.context.stream(deflated, form);
      document.getPage(1).node.setXObject(PDFName.of('Heavy'), document.context.register(stream));
    },
  });

/** Its second page takes hours to read, in little memory. */
export const endlessPdf = () => withForm(deflateSync('q Q '.repeat(250_000)), 200_000);

/** Its second page unpacks to this many megabytes. */
export function swellingPdf(megabytes: number) {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const [header, end] = [deflateSync('').subarray(0, 2), deflateRawSync('')];
  return withForm(Buffer.concat([header, ...Array(megabytes).fill(megabyte), end]), 1);
}

/** As many pages as you like in a few bytes each, since all are the same object. */
export const longPdf = (pageCount: number) =>
  buildPdf({
    pages: [{}],
    amend(document) {
      const tree = document.catalog.Pages();
      tree.set(PDFName.of('Kids'), document.context.obj(Array(pageCount).fill(document.getPage(0).ref)));
      tree.set(PDFName.of('Count'), document.context.obj(pageCount));
    },
  });

/** The colour of its page is a function of a function, so many deep. PDFium follows them by recursion, with no limit. */
export const bottomlessPdf = (depth: number) =>
  buildPdf({
    pages: [{ texts: ['An ordinary line'], raw: '/Deep cs 1 sc 9 9 90 90 re f' }],
    amend(document) {
      const { context } = document;
      let tint = context.register(context.obj({ FunctionType: 2, Domain: [0, 1], N: 1 }));
      for (let level = 0; level < depth; level++) {
        const outer = { FunctionType: 3, Domain: [0, 1], Functions: [tint], Bounds: [], Encode: [0, 1] };
        tint = context.register(context.obj(outer));
      }
      const spaces = context.obj({ Deep: ['Separation', 'Spot', 'DeviceGray', tint] });
      document.getPage(0).node.Resources().set(PDFName.of('ColorSpace'), spaces);
    },
  });

/** Its page's dictionary has this many names that no other file has. */
export const wordyPdf = (prefix: string, count: number) =>
  buildPdf({
    pages: [{ texts: ['An ordinary line'] }],
    amend(document) {
      const names = Array.from({ length: count }, (_, n) => `${prefix}-${n}`);
      document.getPage(0).node.set(PDFName.of('Names'), document.context.obj(names));
    },
  });

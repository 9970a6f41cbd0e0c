import { deflateSync } from 'node:zlib';
import { PDFName } from '@cantoo/pdf-lib';
import { buildPdf } from './pdf.ts';

const withForm = (content: Buffer, times: number) =>
  buildPdf({
    pages: [{ texts: ['An ordinary page'] }, { raw: '/Heavy Do\n'.repeat(times) }],
    amend(document) {
      const form = { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 1, 1], Filter: 'FlateDecode' };
      const stream = document.context.stream(deflateSync(content), form);
      document.getPage(1).node.setXObject(PDFName.of('Heavy'), document.context.register(stream));
    },
  });

/** Its second page takes hours to read, in little memory. */
export const endlessPdf = () => withForm(Buffer.from('q Q '.repeat(250_000)), 200_000);

/** Its second page unpacks to this many megabytes. */
export const swellingPdf = (megabytes: number) => withForm(Buffer.alloc(megabytes * 2 ** 20, ' '), 1);

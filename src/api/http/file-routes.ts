import { findContent } from '../../store/contents.ts';
import { found } from '../../store/ids.ts';
import { findSignedReference } from '../../store/references.ts';
import type { Route } from './route.ts';
import { sendFile } from './send-file.ts';

export const filePaths = {
  reference: (id: string): string => `/files/references/${id}`,
  pdf: (contentId: string): string => `/files/chapters/${contentId}/pdf`,
  asset: (contentId: string, index: number | string): string => `/files/chapters/${contentId}/assets/${index}`,
};

/** Each looks its file up, so a URL dies with the chapter or the reference that it was signed for. */
export const FILE_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: filePaths.reference(':id'),
    access: 'SIGNED_URL',
    async handle(exchange) {
      const reference = found(await findSignedReference(exchange.services.db, exchange.params.id ?? ''), 'file');
      const { sourceBlobKey: key, byteSize: size, contentType, fileName, title } = reference;
      await sendFile(exchange, { key, offset: 0, size, contentType, name: fileName ?? title });
    },
  },
  {
    method: 'GET',
    path: filePaths.pdf(':id'),
    access: 'SIGNED_URL',
    async handle(exchange) {
      const content = await findContent(exchange.services.db, exchange.params.id ?? '');
      await sendFile(exchange, {
        key: found(content?.filesBlobKey, 'file'),
        offset: 0,
        size: found(content?.pdfSize, 'file'),
        contentType: 'application/pdf',
        name: `${content?.path.at(-1)?.slice(0, 120) || 'chapter'}.pdf`,
      });
    },
  },
  {
    method: 'GET',
    path: filePaths.asset(':id', ':index'),
    access: 'SIGNED_URL',
    async handle(exchange) {
      const content = await findContent(exchange.services.db, exchange.params.id ?? '');
      const asset = found(content?.assets[Number(exchange.params.index)], 'file');
      await sendFile(exchange, { ...asset, key: found(content?.filesBlobKey, 'file') });
    },
  },
];

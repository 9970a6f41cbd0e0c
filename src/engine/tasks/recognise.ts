import { hasCode } from '../../document/fascicle-error.ts';
import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { bufferOf } from '../../document/page-buffer/page-writer.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import { recogniseImage } from '../../pdf/ocr/recognise-image.ts';
import { recognisePage } from '../../pdf/ocr/recognise-page.ts';
import { languageOfScan } from '../../pdf/ocr/scan-language.ts';
import type { SourceFile } from '../engine.ts';
import { lettersIn } from './learnt-letters.ts';
import { withPdf } from './open-files.ts';
import { unreadPage } from './unread-page.ts';

export interface PageInput {
  readonly file: SourceFile;
  readonly request: OcrRequest;
  readonly language: string;
  /** The reading's. */
  readonly letters: Uint8Array;
}

export const findScanLanguage = ({ file, pages }: { file: SourceFile; pages: readonly number[] }): Promise<string> =>
  withPdf(file, (pdf) =>
    languageOfScan(pdf, pages).catch((error: unknown) =>
      hasCode(error, 'UNREADABLE_FILE') ? 'und' : Promise.reject(error),
    ),
  );

export const recognisePdfPage = ({ file, request, language, letters }: PageInput): Promise<PageBuffer> =>
  withPdf(file, (pdf) =>
    recognisePage(pdf, request, language, lettersIn(letters))
      .catch((error: unknown) => unreadPage(request.page, error))
      .then(bufferOf),
  );

export const recogniseImageFile = async ({ file }: { file: SourceFile }): Promise<PageBuffer> =>
  bufferOf(await recogniseImage(file.bytes, null));

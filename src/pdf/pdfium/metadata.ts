import type { ParsedDocument } from '../../document/block.ts';
import { cleanText } from '../clean-text.ts';
import type { OpenDocument } from './pdfium.ts';

export type PdfMetadata = Omit<ParsedDocument, 'blocks'>;

const PDF_DATE = /^(?:D:)?(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/;

function parseDate(text: string | null): string | null {
  const match = PDF_DATE.exec(text ?? '');
  if (!match) return null;
  const [, year, month = '01', day = '01', hour = '00', minute = '00', second = '00', zone, zoneMinutes = '00'] = match;
  const date = new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone ? `${zone}:${zoneMinutes}` : 'Z'}`);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

function readText({ pdfium }: OpenDocument, get: (buffer: number, size: number) => number): string | null {
  return cleanText(pdfium.readString('utf16le', get)) || null;
}

export function readMetadata(file: OpenDocument): PdfMetadata {
  const { pdfium, handle } = file;
  const info = (key: string): string | null =>
    pdfium.withString(key, (tag) => readText(file, (...out) => pdfium.api.FPDF_GetMetaText(handle, tag, ...out)));
  return {
    title: info('Title'),
    language: readText(file, (...out) => pdfium.api.FPDFCatalog_GetLanguage(handle, ...out)),
    createdAt: parseDate(info('CreationDate')),
    modifiedAt: parseDate(info('ModDate')),
  };
}

export const pageLabel = (file: OpenDocument, number: number): string | null =>
  readText(file, (...out) => file.pdfium.api.FPDF_GetPageLabel(file.handle, number - 1, ...out));

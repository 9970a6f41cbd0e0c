import type { Metadata } from '../parser-plugin.ts';
import { cleanLabel } from './clean-text.ts';

interface Declared {
  readonly title?: string | null;
  readonly language?: string | null;
  readonly createdAt?: string | Date;
  readonly modifiedAt?: string | Date;
}

/** What a file says of itself, in the model's forms. What cannot be understood is null. */
export const metadataOf = ({ title, language, createdAt, modifiedAt }: Declared): Metadata => ({
  title: cleanLabel(title),
  language: languageTag(language ?? ''),
  createdAt: timestamp(createdAt),
  modifiedAt: timestamp(modifiedAt),
});

function languageTag(declared: string): string | null {
  const tag = declared.trim().replaceAll('_', '-');
  if (!/^(?!zxx|und)[a-z]{2,3}(-|$)/i.test(tag)) return null;
  try {
    return Intl.getCanonicalLocales(tag)[0] ?? null;
  } catch {
    return null;
  }
}

function timestamp(declared: string | Date = ''): string | null {
  if (typeof declared === 'string' && !/^\s*\d{4}(-|\s*$)/.test(declared)) return null;
  // A time with no zone would be read in the server's.
  const date = new Date(typeof declared === 'string' ? declared.trim().replace(/T[\d:.]+$/, '$&Z') : declared);
  return date.getUTCFullYear() > 1601 && date.getUTCFullYear() < 10_000 ? date.toISOString() : null;
}

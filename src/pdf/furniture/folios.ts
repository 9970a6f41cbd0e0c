import { westernDigits } from '../../document/fold.ts';
import { fromRoman, toRoman } from '../../document/language/roman-numeral.ts';
import type { FurnitureProfile } from './furniture-profile.ts';

export interface Folio {
  readonly value: number;
  readonly roman: boolean;
}

export function parseFolio(token: string): Folio | null {
  const digits = westernDigits(token);
  if (/^\d{1,4}$/.test(digits)) return { value: Number(digits), roman: false };
  const value = fromRoman(token);
  return value === null ? null : { value, roman: true };
}

const tokensOf = (text: string): string[] => text.match(/\p{L}+|\p{Nd}+/gu) ?? [];

/** The numbers that open or close a line, as in "12 Chapter 3", "- 12 -" and "Page 12 of 70". */
export function foliosIn(text: string): Folio[] {
  const tokens = tokensOf(text);
  const outer = tokens.filter((_, i) => i < 2 || i >= tokens.length - 3);
  return outer.flatMap((token) => parseFolio(token) ?? []);
}

/** A line with one of its numbers blanked: "Page # of 70". */
export function wordingAround(text: string, { value }: Folio): string {
  const tokens = tokensOf(text);
  const at = tokens.findIndex((token) => parseFolio(token)?.value === value);
  return tokens.with(at, '#').join(' ');
}

export function folioOf({ folios }: FurnitureProfile, page: number): Folio | null {
  const run = folios.find(({ from, to }) => from <= page && page <= to);
  return run ? { value: run.step * page + run.shift, roman: run.roman } : null;
}

/** A physical page's number as the book prints it. */
export function printedPageOf(profile: FurnitureProfile, page: number): string | null {
  const folio = folioOf(profile, page);
  if (!folio) return null;
  return folio.roman ? toRoman(folio.value) : String(folio.value);
}

/** The physical pages that bear a printed number: several where the numbering restarts. */
export function pagesNumbered({ folios }: FurnitureProfile, folio: Folio): number[] {
  return folios.flatMap(({ from, to, roman, step, shift }) => {
    const page = Math.floor((folio.value - shift) / step);
    return roman === folio.roman && from <= page && page <= to ? [page] : [];
  });
}

import { runsOf } from '../../document/collections.ts';
import { westernDigits } from '../../document/fold.ts';
import { fromRoman, toRoman } from '../../document/language/roman-numeral.ts';
import type { Page } from '../../document/page.ts';
import type { FolioRun, FurnitureProfile } from './furniture-profile.ts';
import { marginLines } from './margin-lines.ts';

export interface Folio {
  readonly value: number;
  readonly roman: boolean;
}

/** Plates, part titles and pages that OCR misread leave this many pages in a row without a number. */
const MAX_GAP = 12;

/** Fewer pages than this agree by chance. */
const MIN_SUPPORT = 3;

export function parseFolio(token: string): Folio | null {
  const digits = westernDigits(token);
  if (/^\d{1,4}$/.test(digits)) return { value: Number(digits), roman: false };
  const value = fromRoman(token);
  return value === null ? null : { value, roman: true };
}

/** The numbers that open or close a line, as in "12 Chapter 3", "- 12 -" and "Page 12 of 70". */
export function foliosIn(text: string): Folio[] {
  const tokens = text.match(/\p{L}+|\p{Nd}+/gu) ?? [];
  const outer = tokens.filter((_, i) => i < 2 || i >= tokens.length - 3);
  return outer.flatMap((token) => parseFolio(token) ?? []);
}

type Sequence = Pick<FolioRun, 'roman' | 'step' | 'shift'>;

/** For each way of numbering the pages, those that agree with it. */
function agreement(
  pages: readonly Page[],
  foliosOf: (page: Page) => Folio[],
): { sequence: Sequence; pages: number[] }[] {
  const found = new Map<string, { sequence: Sequence; pages: number[] }>();
  for (const page of pages) {
    for (const { value, roman } of foliosOf(page)) {
      for (const step of [1, 2] as const) {
        const shift = value - step * page.number;
        const key = `${roman} ${step} ${shift}`;
        const entry = found.get(key) ?? { sequence: { roman, step, shift }, pages: [] };
        if (entry.pages.at(-1) !== page.number) entry.pages.push(page.number);
        found.set(key, entry);
      }
    }
  }
  return [...found.values()].filter((entry) => entry.pages.length > 1);
}

const splitAtGaps = (pages: readonly number[]): number[][] => runsOf(pages, (before, page) => page - before > MAX_GAP);

/** The best supported sequences that do not overlap each other or those already `taken`. */
function chooseRuns(pages: readonly Page[], foliosOf: (page: Page) => Folio[], taken: readonly FolioRun[]): FolioRun[] {
  const groups = agreement(pages, foliosOf)
    .flatMap(({ sequence, pages }) => splitAtGaps(pages).map((group) => ({ sequence, group })))
    .sort((a, b) => b.group.length - a.group.length || a.sequence.shift - b.sequence.shift);
  const runs = [...taken];
  for (const { sequence, group } of groups) {
    const free = group.filter((page) => !runs.some(({ from, to }) => from <= page && page <= to));
    const [from = 0, to = 0] = [free[0], free.at(-1)];
    const enough = free.length >= (pages.length > 2 * MIN_SUPPORT ? MIN_SUPPORT : 2);
    if (enough && !runs.some((run) => from < run.from && run.to < to)) runs.push({ ...sequence, from, to });
  }
  return runs;
}

const printedOn = (page: Page): Folio[] => marginLines(page).flatMap(({ line }) => foliosIn(line.text));
const labelOf = (page: Page): Folio[] => [parseFolio(page.label ?? '') ?? []].flat();

/** A chapter's first page often shows no number, so a run reaches back over such pages while its numbers are unused. */
function extend(runs: readonly FolioRun[], pageCount: number): FolioRun[] {
  const starts = runs.map((run, i) => {
    const before = runs[i - 1];
    const last = before ? before.step * before.to + before.shift : 0;
    const goesOn = before?.roman === run.roman && last < run.step * run.from + run.shift;
    const lowest = Math.ceil(((goesOn ? last : 0) + 1 - run.shift) / run.step);
    return Math.min(run.from, Math.max((before?.to ?? 0) + 1, lowest));
  });
  return runs.map((run, i) => {
    const next = starts[i + 1] ?? pageCount + 1;
    return { ...run, from: starts[i] ?? run.from, to: Math.min(next - 1, run.to + MAX_GAP) };
  });
}

/** How the book numbers its pages: by what they show, and by the file's labels where they show nothing. */
export function findFolios(pages: readonly Page[]): FolioRun[] {
  const printed = chooseRuns(pages, printedOn, []);
  // Labels that only count the pages are a producer's default, and say nothing against printed numbers.
  const labelled = pages.some(({ label, number }) => label !== null && label !== String(number));
  const runs = labelled ? chooseRuns(pages, labelOf, printed) : printed;
  return extend(
    runs.sort((a, b) => a.from - b.from),
    pages.at(-1)?.number ?? 0,
  );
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

import type { Sort } from './cipher.ts';

/** The sources of claims that are mostly right. */
export type Trust = ReadonlySet<string>;

/** Of a source's claims that can be judged. A map that was made for other glyphs is right by chance alone. */
const MIN_AGREEMENT = 0.5;

/** `agrees` is null where it cannot tell. A source with nothing against it is trusted. */
export function trustIn(sorts: readonly Sort[], agrees: (sort: Sort, text: string) => boolean | null): Trust {
  const balance = new Map<string, number>();
  for (const sort of sorts) {
    for (const { text, source } of sort.claims) {
      const verdict = agrees(sort, text);
      balance.set(source, (balance.get(source) ?? 0) + (verdict === null ? 0 : Number(verdict) - MIN_AGREEMENT));
    }
  }
  return new Set([...balance].flatMap(([source, sum]) => (sum >= 0 ? source : [])));
}

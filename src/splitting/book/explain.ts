import type { WeighedCandidate } from './book-split.ts';
import { type Start, textOf } from './series/start.ts';
import type { WeighedSeries } from './series/weigh-series.ts';

const SERIES_SHOWN = 6;
const NOTABLE_WEIGHT = 0.3;

/** The starts of the best guesses, each with the evidence on the best guess that it is part of. */
export function explain(ranked: readonly WeighedSeries[], taken: readonly Start[]): WeighedCandidate[] {
  const keyOf = ({ page, top }: Start): string => `${page} ${top}`;
  const accepted = new Set(taken.map(keyOf));
  const shown = new Map<string, WeighedCandidate>();
  for (const [rank, { origin, starts, evidence, score }] of ranked.slice(0, SERIES_SHOWN).entries()) {
    const said = (sign: number): string[] =>
      evidence
        .filter(({ weight }) => sign * weight >= NOTABLE_WEIGHT)
        .map(({ weight, says }) => `${says} (${weight.toFixed(1)})`);
    for (const start of starts.filter((unseen) => !shown.has(keyOf(unseen)))) {
      const isAccepted = accepted.has(keyOf(start));
      const outweighed =
        rank > 0 && !isAccepted ? [`${ranked[0]?.origin} weigh more (${ranked[0]?.score.toFixed(1)})`] : [];
      shown.set(keyOf(start), {
        page: start.page,
        text: textOf(start),
        accepted: isAccepted,
        evidenceFor: [`it is among ${origin}: ${starts.length} of them, weighing ${score.toFixed(1)}`, ...said(1)],
        evidenceAgainst: [...said(-1), ...outweighed],
      });
    }
  }
  return [...shown.values()].sort((a, b) => a.page - b.page);
}

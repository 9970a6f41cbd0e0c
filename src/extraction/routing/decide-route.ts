import type { Destination, GivenScore, RoutingRule } from './routing-rule.ts';

export type RoutingOutcome =
  'MATCHED' | 'CHOSEN' | 'NO_MATCH' | 'SEVERAL_MATCHES' | 'UNKNOWN_RULE' | 'REPEATED_RULE' | 'INVALID_SCORE';

export interface RoutingDecision {
  readonly outcome: RoutingOutcome;
  /** Null where a person must choose. */
  readonly destination: Destination | null;
  /** The rule that matched. */
  readonly ruleId: string | null;
  /** A score that is no number is null. */
  readonly scores: readonly { readonly rule: string; readonly score: number | null }[];
  readonly reason: string;
}

const isScore = (score: unknown): score is number => typeof score === 'number' && score >= 0 && score <= 100;

/**
 * Routes only where exactly one known rule meets its threshold. One faulty score spoils them all, as do the scorer's
 * own `doubts`: nothing is repaired or left out.
 */
export function decideRoute(
  rules: readonly RoutingRule[],
  given: readonly GivenScore[],
  doubts: readonly string[] = [],
): RoutingDecision {
  const scores = given.map(({ rule, score }) => ({ rule, score: Number.isFinite(score) ? Number(score) : null }));
  const undecided = (outcome: RoutingOutcome, reason: string): RoutingDecision => ({
    outcome,
    destination: null,
    ruleId: null,
    scores,
    reason,
  });
  const known = new Set(rules.map(({ name }) => name));
  const scoreOf = new Map<string, number>();
  for (const { rule, score } of given) {
    if (!known.has(rule)) return undecided('UNKNOWN_RULE', `A score was given for "${rule}", which is no rule.`);
    if (scoreOf.has(rule)) return undecided('REPEATED_RULE', `"${rule}" was scored twice.`);
    if (!isScore(score)) return undecided('INVALID_SCORE', `The score of "${rule}" is not a number from 0 to 100.`);
    scoreOf.set(rule, score);
  }
  if (doubts.length > 0) return undecided('INVALID_SCORE', doubts.join(' '));

  const met = rules.filter(({ name, threshold }) => (scoreOf.get(name) ?? -1) >= threshold);
  const [rule] = met;
  if (!rule) return undecided('NO_MATCH', known.size > 0 ? 'No rule met its threshold.' : 'No rule was enabled.');
  if (met.length > 1) {
    return undecided('SEVERAL_MATCHES', `${met.map(({ name }) => `"${name}"`).join(' and ')} met their thresholds.`);
  }
  return {
    outcome: 'MATCHED',
    destination: { tableId: rule.tableId, withChildren: rule.withChildren },
    ruleId: rule.id,
    scores,
    reason: `"${rule.name}" alone met its threshold, with ${scoreOf.get(rule.name)} against ${rule.threshold}.`,
  };
}

export const chosenRoute = (destination: Destination): RoutingDecision => ({
  outcome: 'CHOSEN',
  destination,
  ruleId: null,
  scores: [],
  reason: 'A person chose the route.',
});

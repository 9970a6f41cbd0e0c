import { shareOf } from '../../document/collections.ts';
import { foldedWords, squash } from '../../document/fold.ts';
import type { GivenScore, RoutingRule } from './routing-rule.ts';

const spaced = (text: string): string => ` ${foldedWords(text).join(' ')} `;

/** The built-in scorer. A rule gets the lower of what its section types and its cues give, where it has both. */
export function scoreRules(rules: readonly RoutingRule[], label: string, text: string): GivenScore[] {
  const shown = spaced(text);
  return rules.map(({ name, description, sectionTypes, cues }) => {
    const shares = [
      ...(sectionTypes.length > 0 ? [Number(sectionTypes.some((type) => squash(type) === squash(label)))] : []),
      ...(cues.length > 0 ? [shareOf(cues, (cue) => shown.includes(spaced(cue)))] : []),
    ];
    const share = shares.length > 0 ? Math.min(...shares) : mentions(`${name} ${description}`, label);
    return { rule: name, score: Math.round(100 * share) };
  });
}

/** How much of a label a rule's own words name: "Purchase orders" names all of `purchase_order`. */
function mentions(text: string, label: string): number {
  const words = foldedWords(text);
  return shareOf(foldedWords(label), (part) => words.some((word) => word === part || word === `${part}s`));
}

import { z } from 'zod';
import type { PageText } from '../extraction/page-text.ts';
import { abridged, isPrinted, tidy } from './excerpts.ts';
import type { Ask } from './fit-window.ts';
import type { Choice, RuleScores } from './model.ts';
import { FAULTS } from './question.ts';

const ANSWER = z.object({ scores: z.array(z.object({ rule: z.string(), score: z.number() })), quote: z.string() });
/** A document says what it is at its start and its end. */
const MAX_PAGES = 6;

const taskFor = (
  rules: readonly Choice[],
): string => `Score how well this document fits each rule, from 0 (not at all) to 100 (certainly).
Answer {"scores": [{"rule", "score"}], "quote"}, with each rule's name once: "quote" is a few words copied exactly from the document that bear out the highest score.
The rules: ${JSON.stringify(rules.map(({ name, description }) => ({ name, description })))}`;

export async function scoreRules(
  room: number,
  ask: Ask,
  pages: readonly PageText[],
  rules: readonly Choice[],
): Promise<RuleScores> {
  if (rules.length === 0) return { scores: [], flags: [] };
  const shown = pages.filter((_, i) => i < MAX_PAGES - 1 || i === pages.length - 1);
  const text = shown.map((page) => abridged(page, Math.floor(room / shown.length) - 1).text).join('\n');
  const { answer, fault } = await ask({ task: taskFor(rules), text, answer: ANSWER });
  if (fault) return { scores: [], flags: [`The model's answer ${FAULTS[fault]}.`] };
  const unscored = rules.filter(({ name }) => !answer.scores.some(({ rule }) => rule === name));
  return {
    scores: answer.scores
      .slice(0, 2 * rules.length)
      .map(({ rule, score }) => ({ rule: rules.some(({ name }) => name === rule) ? rule : tidy(rule), score })),
    flags: [
      ...unscored.map(({ name }) => `The model gave no score for the rule "${name}".`),
      ...(isPrinted(answer.quote, shown)
        ? []
        : [`The model quoted "${tidy(answer.quote)}", which these pages do not print.`]),
    ],
  };
}

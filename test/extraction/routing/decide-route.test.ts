import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideRoute } from '../../../src/extraction/routing/decide-route.ts';
import { scoreRules } from '../../../src/extraction/routing/score-rules.ts';

const rule = (name: string, more = {}) => ({
  ...{ id: `${name}-id`, revision: 1, name, description: '', sectionTypes: [], cues: [] },
  ...{ threshold: 70, tableId: `${name}-table`, withChildren: false, ...more },
});
const RULES = [rule('orders'), rule('terms', { tableId: null, threshold: 50 })];
const scores = (...pairs: [string, unknown][]) => pairs.map(([name, score]) => ({ rule: name, score }));

it('routes where one rule alone reaches its threshold, also to no table', () => {
  expect(decideRoute(RULES, scores(['orders', 70], ['terms', 49.9]))).toMatchObject({
    outcome: 'MATCHED',
    ruleId: 'orders-id',
    destination: { tableId: 'orders-table' },
  });
  expect(decideRoute(RULES, scores(['terms', 50])).destination).toEqual({ tableId: null, withChildren: false });
});

it.each([
  ['NO_MATCH', scores(['orders', 69], ['terms', 0])],
  ['NO_MATCH', scores()],
  ['SEVERAL_MATCHES', scores(['orders', 100], ['terms', 50])],
  ['UNKNOWN_RULE', scores(['orders', 100], ['invoices', 0])],
  ['REPEATED_RULE', scores(['orders', 100], ['orders', 100])],
  ...[101, -1, Number.NaN, Number.POSITIVE_INFINITY, '90', null, true].map(
    (score) => ['INVALID_SCORE', scores(['orders', 100], ['terms', score])] as const,
  ),
])('leaves it to a person, as %s, for %j', (outcome, given) => {
  expect(decideRoute(RULES, given)).toMatchObject({ outcome, destination: null, ruleId: null });
});

it('leaves it to a person where the scorer doubts its own answer', () => {
  expect(decideRoute(RULES, scores(['orders', 100]), ['The answer was cut off.'])).toMatchObject({
    destination: null,
    reason: 'The answer was cut off.',
  });
});

it('does not depend on the order of the scores', () => {
  const given = fc.array(
    fc.record({ rule: fc.constantFrom('orders', 'terms', 'other'), score: fc.integer({ min: -5, max: 105 }) }),
    { maxLength: 3 },
  );
  const property = fc.property(given, (list) => {
    expect(decideRoute(RULES, list.toReversed()).destination).toEqual(decideRoute(RULES, list).destination);
  });
  fc.assert(property, { seed: 1 });
});

it('the built-in scorer goes by the label, by the share of cues shown, or by what the rule is called', () => {
  const rules = [
    rule('by type', { sectionTypes: ['Purchase Order'] }),
    rule('by cues', { cues: ['Société Exemple', 'urgent'] }),
    rule('by both', { sectionTypes: ['invoice'], cues: ['Société Exemple'] }),
    rule('by part of a word', { cues: ['exempl'] }),
    rule('Purchase orders'),
    rule('Invoices'),
  ];
  expect(scoreRules(rules, 'purchase_order', 'From: SOCIETE EXEMPLE').map(({ score }) => score)).toEqual([
    100, 50, 0, 0, 100, 0,
  ]);
});

import { bestOf, groupBy } from '../../document/collections.ts';
import type { Sheet } from '../sheet.ts';
import { findCurrencies } from '../values/currencies.ts';
import { type Candidate, unlabelled, valuesOfConcepts } from './labelled-values.ts';
import { READERS } from './readers.ts';

const WITH_TOTAL = 0.9;
const IN_TOTALS_ROW = 0.8;
/** Shared among the currencies that the document mentions, by how often it does. */
const MENTIONED = 0.7;

/** The currency that a label names, that stands with the total, or that the document mentions most. */
export function currencyCandidates(sheet: Sheet, total: Candidate | undefined): Candidate[] {
  const mentions = sheet.cells.flatMap((cell) =>
    findCurrencies(cell.text, sheet.conventions).map((mention) => ({ cell, mention })),
  );
  const byCurrency = [...groupBy(mentions, ({ mention }) => mention.values.join()).values()];
  return [
    ...valuesOfConcepts(sheet, (concept, weight) => (concept === 'currency' ? weight : 0), READERS.currency),
    ...byCurrency.flatMap((group) => {
      const scored = group.map(({ cell, mention }) => {
        const isNear = cell.row === total?.cell.row || cell === total?.labelCell;
        const isWith = cell === total?.cell && total.text.includes(cell.text.slice(mention.start, mention.end));
        return unlabelled(
          cell,
          mention,
          isWith ? WITH_TOTAL : isNear ? IN_TOTALS_ROW : (MENTIONED * group.length) / mentions.length,
        );
      });
      return bestOf(scored, ({ score }) => score) ?? [];
    }),
  ];
}

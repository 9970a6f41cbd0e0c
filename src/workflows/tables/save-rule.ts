import { z } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Destination } from '../../extraction/routing/routing-rule.ts';
import { phraseSchema } from '../../splitting/packet/packet-options.ts';
import { found, newId } from '../../store/ids.ts';
import { findTables, lockConfiguration } from '../../store/packets/data-tables.ts';
import { findRules, removeRule, type StoredRule, saveRule } from '../../store/packets/routing-rules.ts';
import { checkRevision, type Seen } from '../review/apply-edit.ts';
import type { Services } from '../services.ts';
import { namedSchema, validate, withoutNulls } from '../validate.ts';

const MAX_RULES = 200;
export const DEFAULT_THRESHOLD = 70;

const ruleSchema = namedSchema.extend({
  description: z.string().trim().max(1000).default(''),
  sectionTypes: z.array(phraseSchema).max(50).default([]),
  cues: z.array(phraseSchema).max(50).default([]),
  threshold: z.number().min(0).max(100).default(DEFAULT_THRESHOLD),
  enabled: z.boolean().default(true),
});

/** Makes a rule or, with `seen`, replaces one. Runs that have started keep the rules that they had. */
export function defineRule(
  { db }: Services,
  projectId: string,
  given: object,
  destination: Destination,
  seen?: Seen,
): Promise<StoredRule> {
  const fields = validate(ruleSchema, withoutNulls(given));
  const id = seen?.id ?? newId();
  return db.transaction().execute(async (trx) => {
    await lockConfiguration(trx, projectId);
    const rules = await findRules(trx, projectId);
    const before = rules.find((rule) => rule.id === id);
    if (seen) checkRevision('This rule', seen, found(before, 'rule'));
    else if (rules.length >= MAX_RULES) {
      throw new FascicleError('LIMIT_EXCEEDED', `A project has at most ${MAX_RULES} rules. Delete one first.`);
    }
    if (rules.some((rule) => rule.name === fields.name && rule.id !== id)) {
      throw new FascicleError('CONFLICT', `A rule is already named "${fields.name}". Choose another name.`);
    }
    if (destination.tableId) found((await findTables(trx, projectId, [destination.tableId]))[0], 'table');
    const rule = { ...fields, ...destination, id, projectId, revision: (before?.revision ?? 0) + 1 };
    await saveRule(trx, rule);
    return rule;
  });
}

export async function deleteRule({ db }: Services, projectId: string, id: string): Promise<void> {
  found(await removeRule(db, projectId, id), 'rule');
}

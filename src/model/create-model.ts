import { answerTable } from './answer-table.ts';
import type { Endpoint } from './endpoint.ts';
import { groupPages } from './group-pages.ts';
import type { Model, ModelOptions } from './model.ts';
import { scoreRules } from './score-rules.ts';

/** The SDK is loaded at the first question. */
export function createModel(options: ModelOptions): Model {
  let loading: Promise<Endpoint> | undefined;
  const endpoint = (): Promise<Endpoint> => {
    loading ??= import('./endpoint.ts').then(({ Endpoint }) => new Endpoint(options));
    return loading;
  };
  return {
    groupPages: async (...question) => groupPages(await endpoint(), ...question),
    scoreRules: async (...question) => scoreRules(await endpoint(), ...question),
    answerTable: async (...question) => answerTable(await endpoint(), ...question),
  };
}

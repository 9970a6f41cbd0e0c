import { answerTable } from './answer-table.ts';
import type { Endpoint } from './endpoint.ts';
import { fitWindow } from './fit-window.ts';
import { groupPages } from './group-pages.ts';
import type { Model, ModelOptions } from './model.ts';
import { scoreRules } from './score-rules.ts';

/** In characters. Abridged pages cannot be told apart in less than a `view`; a table loses nothing by small parts. */
const LEAST_ROOM = { view: 2000, part: 500 };

/** The SDK is loaded at the first question. */
export function createModel(options: ModelOptions): Model {
  let loading: Promise<Endpoint> | undefined;
  const endpoint = (): Promise<Endpoint> => {
    loading ??= import('./endpoint.ts').then(({ Endpoint }) => new Endpoint(options));
    return loading;
  };
  return {
    groupPages: async (pages, types, control) =>
      fitWindow(await endpoint(), control, LEAST_ROOM.view, (room, ask) => groupPages(room, ask, pages, types)),
    scoreRules: async (pages, rules, control) =>
      fitWindow(await endpoint(), control, LEAST_ROOM.view, (room, ask) => scoreRules(room, ask, pages, rules)),
    answerTable: async (pages, table, control) =>
      fitWindow(await endpoint(), control, LEAST_ROOM.part, (room, ask) => answerTable(room, ask, pages, table)),
  };
}

import { isDeepStrictEqual } from 'node:util';
import { toGlobalId } from '../../store/ids.ts';
import type { Change } from '../../store/model.ts';
import type { Draft, Plan } from './plan.ts';

/** The fields that differ, as they were and are; null where none does. */
export function differenceOf(segmentId: string | null, before: object | null, after: object | null): Change | null {
  const was: Record<string, unknown> = { ...before };
  const is: Record<string, unknown> = { ...after };
  const names = Object.keys({ ...was, ...is }).filter((name) => !isDeepStrictEqual(was[name], is[name]));
  const pick = (values: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(names.map((name) => [name, values[name]]));
  return names.length > 0 ? { segmentId, before: before && pick(was), after: after && pick(is) } : null;
}

function shown(draft: Draft | undefined): object | null {
  if (!draft) return null;
  if (draft.section) {
    const { route } = draft.section;
    return {
      label: draft.title,
      reviewState: draft.reviewState,
      spans: [draft.span, ...(draft.laterSpans ?? [])].map(({ kind: _kind, ...span }) => span),
      route: route && { ...route, tableId: route.tableId && toGlobalId('Table', route.tableId) },
    };
  }
  const { kind: _kind, ...span } = draft.span;
  return { title: draft.title, number: draft.number, type: draft.type, reviewState: draft.reviewState, ...span };
}

/** What an edit did, for the history. */
export function changesBetween(before: Plan, after: Plan): Change[] {
  const was = new Map(before.map((draft) => [draft.id, draft]));
  const is = new Map(after.map((draft) => [draft.id, draft]));
  return [...new Set([...is.keys(), ...was.keys()])].flatMap(
    (id) => differenceOf(id, shown(was.get(id)), shown(is.get(id))) ?? [],
  );
}

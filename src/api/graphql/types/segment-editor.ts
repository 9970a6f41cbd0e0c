import type { EditAction, RunKind } from '../../../store/model.ts';
import type { Segment } from '../../../store/segments.ts';
import { editSegments, type Seen } from '../../../workflows/review/apply-edit.ts';
import type { Plan } from '../../../workflows/review/plan.ts';
import { type Context, requireRole } from '../context.ts';
import { seenAs } from './revision-input.ts';

/** Returns the segments that the edit named, made, revised or removed. */
type SegmentEditor = (
  context: Context,
  given: readonly Seen[],
  action: EditAction,
  apply: (plan: Plan, ids: string[]) => Plan,
) => Promise<Segment[]>;

function editorOf(type: 'Chapter' | 'Section', kind: RunKind): SegmentEditor {
  return (context, given, action, apply) => {
    const viewer = requireRole(context, 'REVIEWER');
    const segments = given.map((seen) => seenAs(type, seen));
    const ids = segments.map(({ id }) => id);
    return editSegments(context.services, viewer, segments, { kind, action, apply: (plan) => apply(plan, ids) });
  };
}

export const editChapters = editorOf('Chapter', 'BOOK');
export const editSections = editorOf('Section', 'PACKET');

import type { Subheading } from '../../splitting/book/book-split.ts';
import type { Segment } from '../../store/segments.ts';

export interface TreeNode {
  readonly title: string;
  readonly pageStart: number | null;
  readonly pageEnd: number | null;
  /** Null for a subheading. */
  readonly segment: Segment | null;
  readonly children: readonly TreeNode[];
}

/** Each subheading holds the deeper ones that follow it. */
function nestSubheadings(subheadings: readonly Subheading[], lastPage: number | null): TreeNode[] {
  const groups: { head: Subheading; below: Subheading[] }[] = [];
  for (const subheading of subheadings) {
    const open = groups.at(-1);
    if (open && subheading.depth > open.head.depth) open.below.push(subheading);
    else groups.push({ head: subheading, below: [] });
  }
  return groups.map(({ head, below }, i) => {
    const pageEnd = groups[i + 1]?.head.page ?? lastPage;
    return {
      title: head.title,
      pageStart: head.page,
      pageEnd,
      segment: null,
      children: nestSubheadings(below, pageEnd),
    };
  });
}

/** The tree of a run's segments, which come in order. */
export function chapterTree(segments: readonly Segment[]): TreeNode[] {
  const under = new Map<string | null, TreeNode[]>();
  // From the end, so that a unit's lessons are ready when it is reached.
  for (const segment of segments.toReversed()) {
    const [span] = segment.spans;
    const { pageStart = null, pageEnd = null } = span.kind === 'pages' ? span : {};
    const lessons = under.get(segment.id)?.reverse() ?? [];
    const children = lessons.length > 0 ? lessons : nestSubheadings(segment.subheadings, pageEnd);
    const siblings = under.get(segment.parentId) ?? [];
    siblings.push({ title: segment.title, pageStart, pageEnd: lessons.at(-1)?.pageEnd ?? pageEnd, segment, children });
    under.set(segment.parentId, siblings);
  }
  return under.get(null)?.reverse() ?? [];
}

import { RANKS } from '../../document/language/language-pack.ts';
import type { Heading } from './find-headings.ts';

export interface HeadingNode extends Heading {
  readonly children: HeadingNode[];
}

/** Nests headings by level, and those of one level by their markers: "Lesson 1" goes inside "Unit 1". */
export function nestHeadings(headings: readonly Heading[]): HeadingNode[] {
  const kinds = kindsOutermostFirst(headings);
  const holds = (above: Heading, below: Heading): boolean => {
    // A contents list or preface that is set larger than the chapters does not hold them.
    if (above.matter && below.marker && below.marker.kind !== 'section') return false;
    if (above.level !== below.level) return above.level < below.level;
    if (above.number !== null && below.number?.startsWith(`${above.number}.`)) return true;
    const [outer = -1, inner = -1] = [above, below].map(({ marker }) => kinds.indexOf(marker?.kind ?? ''));
    return outer >= 0 && outer < inner;
  };

  const roots: HeadingNode[] = [];
  const open: HeadingNode[] = [];
  for (const heading of headings) {
    while (open.length > 0 && !holds(open.at(-1) as HeadingNode, heading)) open.pop();
    const node = { ...heading, children: [] };
    (open.at(-1)?.children ?? roots).push(node);
    open.push(node);
  }
  return roots;
}

/** One book's unit is another's chapter, so the kind that comes first is the outer one. Sections are always inmost. */
function kindsOutermostFirst(headings: readonly Heading[]): string[] {
  const used = new Set(headings.map(({ marker }) => marker?.kind));
  const ranks = [...used].flatMap((kind) => RANKS.find((rank) => rank === kind && rank !== 'section') ?? []);
  return [...ranks, 'section'];
}

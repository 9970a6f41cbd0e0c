import type { BookOptions } from '../book/book-options.ts';
import type { ChapterType } from '../book/book-split.ts';
import type { HeadingNode } from './heading-tree.ts';

/** A heading at which an entry starts. */
export interface Start {
  readonly node: HeadingNode;
  readonly type: ChapterType;
  readonly unit: HeadingNode | null;
  /** The headings inside the entry. */
  readonly inside: readonly HeadingNode[];
}

const isChapterKind = ({ marker }: HeadingNode): boolean =>
  marker !== null && ['unit', 'chapter', 'lesson', 'surah'].includes(marker.kind);

/** A part always groups chapters. Any other heading does where marked chapters or lessons stand under it. */
const groupsChapters = (node: HeadingNode): boolean =>
  node.children.some((child) => node.marker?.kind === 'part' || isChapterKind(child) || groupsChapters(child));

const typeOf = ({ marker }: HeadingNode): ChapterType =>
  marker?.kind === 'lesson' ? 'LESSON' : marker?.kind === 'surah' ? 'SURAH' : 'CHAPTER';

const whole = (node: HeadingNode, type: ChapterType, unit: HeadingNode | null): Start => ({
  node,
  type,
  unit,
  inside: node.children,
});

/** Decides which headings start an entry, and of what type. They come in order. */
export function chooseStarts(roots: readonly HeadingNode[], depth: BookOptions['depth'] = 'CHAPTER'): Start[] {
  const nodes = withoutBookTitle(roots);
  // In a book that numbers its chapters, what comes before the first is front matter, whatever its name.
  const isNumbered = nodes.filter((node) => node.number !== null && !node.matter).length > nodes.length / 2;
  const isBody = (node: HeadingNode): boolean => !node.matter || groupsChapters(node);
  const first = nodes.findIndex(
    (node) => isBody(node) && (!isNumbered || node.number !== null || groupsChapters(node)),
  );
  const last = nodes.findLastIndex(isBody);
  if (first < 0) return [];
  return nodes.flatMap((node, i) => {
    if (i < first) return whole(node, 'FRONT_MATTER', null);
    if (node.matter === 'appendix') return whole(node, 'APPENDIX', null);
    return i > last ? whole(node, 'BACK_MATTER', null) : startsIn(node, null, depth);
  });
}

function startsIn(node: HeadingNode, unit: HeadingNode | null, depth: BookOptions['depth']): Start[] {
  const opening: Start = { node, type: 'UNIT', unit: null, inside: [] };
  if (depth !== 'UNIT' && groupsChapters(node)) {
    return [opening, ...node.children.flatMap((child) => startsIn(child, node, depth))];
  }
  if (depth === 'SECTION' && node.children.length > 0) {
    return [opening, ...node.children.map((child) => whole(child, 'CHAPTER', node))];
  }
  return [whole(node, typeOf(node), unit)];
}

/** A lone heading over all the others is the book's title, and its children are the top level. */
function withoutBookTitle(nodes: readonly HeadingNode[]): readonly HeadingNode[] {
  const body = nodes.filter((node) => !node.matter);
  const [title] = body;
  if (!title || title.marker || title.children.length === 0) return nodes;
  const standsAlone = body.slice(1).every((node) => node.level > title.level);
  if (!standsAlone) return nodes;
  const opened = nodes.flatMap((node) =>
    node === title ? [{ ...node, matter: 'front' as const, children: [] }, ...node.children] : node,
  );
  return withoutBookTitle(opened);
}

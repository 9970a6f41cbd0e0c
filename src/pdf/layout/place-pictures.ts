import { type Box, sharedArea } from '../../document/box.ts';
import { bestOf, flatMap, groupBy } from '../../document/collections.ts';
import type { Draft } from './drafts.ts';

/** A part of a page's text that could not be read, and that its line has as a gap. */
export interface Unread {
  readonly box: Box;
  readonly math?: true;
}

/** A page's drafts with an image block for each gap, after the text that has the gap. */
export function withPictures(drafts: readonly Draft[], gaps: readonly Unread[], page: number): readonly Draft[] {
  if (gaps.length === 0) return drafts;
  const holderOf = ({ box }: Unread): Draft | undefined =>
    bestOf(
      drafts.filter(({ place }) => sharedArea(place.box, box) > 0),
      ({ place }) => sharedArea(place.box, box),
    );
  const after = groupBy(gaps, holderOf);
  const pictureOf = ({ box, ...kind }: Unread): Draft => ({
    kind: 'block',
    place: { page, box },
    block: { type: 'image', alt: null, title: null, src: null, ...kind },
  });
  return flatMap(drafts, (draft) => [draft, ...(after.get(draft) ?? []).map(pictureOf)]);
}

import type { Bookmark } from '../../document/page.ts';
import type { FurnitureProfile } from '../../pdf/furniture/furniture-profile.ts';
import type { HeadingScale } from '../../pdf/layout/heading-scale.ts';

/** What a chapter's job needs to know of the rest of the book. A reading keeps it as JSON. */
export interface BookNotes {
  readonly furniture: FurnitureProfile;
  readonly headings: HeadingScale;
  readonly bookmarks: readonly Bookmark[];
}

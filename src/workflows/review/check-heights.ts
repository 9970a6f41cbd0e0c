import type { Viewer } from '../../store/api-keys.ts';
import type { Anchor } from '../../store/model.ts';
import { findReferences } from '../../store/references.ts';
import { loadSource } from '../files/file-cache.ts';
import type { Services } from '../services.ts';
import { refuse } from '../validate.ts';

/** Refuses an anchor below the foot of its page. Only the file knows where that is, so this comes before any lock. */
export async function checkHeights(
  { db, blobs, engine }: Services,
  { projectId }: Viewer,
  referenceId: string,
  anchors: readonly Anchor[],
): Promise<void> {
  const inMidPage = anchors.flatMap((anchor) => ('page' in anchor && anchor.y ? { ...anchor, y: anchor.y } : []));
  const [reference] = inMidPage.length > 0 ? await findReferences(db, projectId, [referenceId]) : [];
  // A page that the file lacks is refused by the edit itself.
  const placed = inMidPage.filter(({ page }) => page <= (reference?.pageCount ?? 0));
  if (!reference || placed.length === 0) return;

  const pages = [...new Set(placed.map(({ page }) => page))];
  const heights = await engine.pageHeights(await loadSource(blobs, reference), pages);
  for (const { page, y } of placed) {
    const height = heights[pages.indexOf(page)] ?? Infinity;
    if (y >= height)
      refuse(
        `Page ${page} is ${Math.round(height)} points high, so nothing lies ${y} points down it. Give a smaller \`y\`.`,
      );
  }
}

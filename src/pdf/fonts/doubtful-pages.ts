import type { Line, Page } from '../../document/page.ts';
import { findFurniture } from '../furniture/find-furniture.ts';
import { furnitureOf } from '../furniture/furniture-of.ts';

const isDoubtful = ({ doubtful, role }: Line): boolean => doubtful === true && role !== 'watermark';

/** The pages whose letters may be wrong or missing, among pages as their text layer has them. Furniture does not count. */
export function doubtfulPagesOf(layers: readonly Page[]): number[] {
  const doubted = layers.filter(({ lines }) => lines.some(isDoubtful));
  if (doubted.length === 0) return [];
  const profile = findFurniture(layers);
  return doubted.flatMap((page) => {
    const furniture = furnitureOf(page, profile, []);
    return page.lines.some((line) => isDoubtful(line) && !furniture.has(line)) ? page.number : [];
  });
}

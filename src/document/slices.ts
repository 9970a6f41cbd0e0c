import { loadsOf } from './collections.ts';

/** As much text as the API's thread copies, hashes or writes as JSON in a few milliseconds. */
export const SLICE_CHARACTERS = 2 ** 20;

/** What an item's other fields come to. */
const ITEM_CHARACTERS = 500;

/** The items in order, in runs that are each little work. `sizeOf` gives the characters of an item's text. */
export function slicesOf<T>(items: readonly T[], sizeOf: (item: T) => number): T[][] {
  return loadsOf(items, (item) => ITEM_CHARACTERS + sizeOf(item), SLICE_CHARACTERS);
}

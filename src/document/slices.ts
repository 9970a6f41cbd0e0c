/** As much text as the API's thread copies, hashes or writes as JSON in a few milliseconds. */
export const SLICE_CHARACTERS = 2 ** 20;

/** What an item's other fields come to. */
const ITEM_CHARACTERS = 500;

/** The items in order, in runs that are each little work. `sizeOf` gives the characters of an item's text. */
export function slicesOf<T>(items: readonly T[], sizeOf: (item: T) => number): T[][] {
  const slices: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (room <= 0) {
      slices.push([]);
      room = SLICE_CHARACTERS;
    }
    slices.at(-1)?.push(item);
    room -= ITEM_CHARACTERS + sizeOf(item);
  }
  return slices;
}

/** What a part is called that has nothing to go by but its pages. */
export const rangeTitle = (first: number, last: number): string =>
  last > first ? `Pages ${first}–${last}` : `Page ${first}`;

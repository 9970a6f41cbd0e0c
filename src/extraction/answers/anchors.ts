import { bestOf, countWhile } from '../../document/collections.ts';
import type { Place } from './locate.ts';

// Every list of places here runs from the top, and thousands of items may share one, so none is searched whole.

/** The index of the first place in this row or below it. */
const indexFrom = (row: number, places: readonly Place[]): number => countWhile(places, (place) => place.row < row);

export function nearestTo(row: number, places: readonly Place[]): Place | undefined {
  const next = indexFrom(row, places);
  const above = places[next - 1];
  const around = [above && places[indexFrom(above.row, places)], places[next]].flatMap((place) => place ?? []);
  return bestOf(around, (place) => -Math.abs(place.row - row));
}

/** Pins each item to a row of its rarest value that no other item has: the next one down, where there is one. */
export function anchorsOf(items: readonly (readonly (readonly Place[])[])[]): (number | undefined)[] {
  const taken = new Set<number>();
  const remaining = new Map<readonly Place[], Place[]>();
  const freeFrom = (row: number, places: Place[]): number | undefined => {
    const at = indexFrom(row, places);
    while (taken.has(places[at]?.row ?? Number.NaN)) places.splice(at, 1);
    return places[at]?.row;
  };
  let last = -1;
  return items.map((values) => {
    const printed = values.filter(({ length }) => length > 0);
    const rarest = bestOf(printed, ({ length }) => -length);
    if (!rarest) return undefined;
    const places = remaining.get(rarest) ?? [...rarest];
    remaining.set(rarest, places);
    const anchor = freeFrom(last + 1, places) ?? freeFrom(0, places);
    if (anchor !== undefined) taken.add(anchor);
    last = anchor ?? last;
    return anchor;
  });
}

import { useCallback } from 'react';
import { useAddressState } from '../ui/use-address-state.ts';
import { type Cut, cutAt, firstPlace, lastPlace } from './cut.ts';

/** The chapter that is looked at, and the page or block inside it that edits aim at. */
export interface Selection {
  readonly cut: Cut;
  readonly place: number;
  select(cut: Cut, place?: number): void;
  goTo(place: number): void;
}

/** The place leads: when an edit takes it out of its chapter, the chapter that now holds it is selected. */
export function useSelection(cuts: readonly Cut[]): Selection | null {
  const { values, set } = useAddressState('chapter', 'page');
  // Without a place, the selection follows the chapter's start wherever it moves.
  const select = useCallback((cut: Cut, at?: number) => set({ chapter: cut.id, page: String(at ?? '') }), [set]);
  const [first, last] = [cuts[0], cuts.at(-1)];
  if (!first || !last) return null;

  const bounded = (place: number): number => Math.min(Math.max(place, firstPlace(first)), lastPlace(last));
  const named = cuts.find(({ id }) => id === values.chapter);
  const place = bounded(/^\d+$/.test(values.page) ? Number(values.page) : firstPlace(named ?? first));
  const holds = named && firstPlace(named) <= place && place <= lastPlace(named);
  return {
    cut: holds ? named : (cutAt(cuts, { place, y: Number.POSITIVE_INFINITY }) ?? first),
    place,
    select,
    goTo: (to) => set({ chapter: '', page: String(bounded(to)) }),
  };
}

/** The rows, or the columns, of a sheet, of which some are hidden. One range may hide a million. */
export class Axis {
  readonly #ranges: { first: number; last: number }[] = [];

  get hidesAny(): boolean {
    return this.#ranges.length > 0;
  }

  hide(first: number, last = first): void {
    if (last >= first) this.#ranges.push({ first, last });
  }

  /** Counts the shown places before a place, which is where it stands once the hidden ones are closed up. */
  counter(): (place: number) => number {
    const runs: { first: number; last: number; hiddenBefore: number }[] = [];
    for (const { first, last } of this.#ranges.sort((a, b) => a.first - b.first)) {
      const run = runs.at(-1);
      if (run && first <= run.last + 1) run.last = Math.max(run.last, last);
      else runs.push({ first, last, hiddenBefore: run ? run.hiddenBefore + run.last - run.first + 1 : 0 });
    }
    return (place) => {
      let [low, high] = [0, runs.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((runs[middle]?.first ?? 0) < place) low = middle + 1;
        else high = middle;
      }
      const run = runs[low - 1];
      return run ? place - run.hiddenBefore - (Math.min(run.last + 1, place) - run.first) : place;
    };
  }
}

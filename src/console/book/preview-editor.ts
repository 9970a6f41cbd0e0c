import { type Cut, type Editor, firstPlace, isBefore, isPaged, lastPlace, type Start, startOf, topOf } from './cut.ts';

const placedAt = (cut: Cut, { place, y }: Start): Cut => ({
  ...cut,
  ...(isPaged(cut) ? { pageStart: place, yStart: y } : { blockStart: place }),
  method: 'MANUAL',
  confidence: 1,
  needsReview: false,
  reasons: ['You placed its start.'],
});

/** Ends each chapter where the next starts, and hands out the subheadings and the units again. */
function tile(cuts: readonly Cut[], before: readonly Cut[]): Cut[] {
  const end = topOf(Math.max(...before.map(lastPlace)) + 1);
  const subheadings = before.flatMap((cut) => cut.subheadings);
  let unit: string | null = null;
  return cuts.map((cut, index) => {
    const following = cuts[index + 1];
    const next = following ? startOf(following) : end;
    if (!isBefore(startOf(cut), next)) throw new Error('That would leave a chapter empty.');
    const last = next.y === null ? next.place - 1 : next.place;
    const opensOrCloses = ['UNIT', 'FRONT_MATTER', 'BACK_MATTER', 'APPENDIX'].includes(cut.type);
    if (opensOrCloses) unit = cut.type === 'UNIT' ? cut.title : null;
    return {
      ...cut,
      ...(isPaged(cut) ? { pageEnd: last } : { blockEnd: last }),
      printedPageStart: null,
      unitTitle: opensOrCloses ? null : unit,
      subheadings: subheadings.filter(({ page, block }) => {
        const place = page ?? block ?? 0;
        return place >= firstPlace(cut) && place < next.place;
      }),
    };
  });
}

/** Edits a preview in the browser. Nothing is stored until it is committed. */
export function previewEditor(cuts: readonly Cut[], onChange: (cuts: readonly Cut[]) => void): Editor {
  const apply = async (change: (cut: Cut) => Cut | Cut[]): Promise<void> => onChange(tile(cuts.flatMap(change), cuts));
  const replace = ({ id }: Cut, ...others: Cut[]): Promise<void> => apply((cut) => (cut.id === id ? others : cut));
  return {
    rename: (cut, naming) => replace(cut, { ...cut, ...naming }),
    move: (cut, start) => replace(cut, placedAt(cut, start)),
    split: (cut, start, naming) =>
      replace(cut, cut, { ...placedAt(cut, start), ...naming, id: String(performance.now()) }),
    merge: (_first, second) => replace(second),
    shift: (from, pages) =>
      apply((cut) =>
        cut === cuts[0] || isBefore(startOf(cut), startOf(from))
          ? cut
          : placedAt(cut, { place: firstPlace(cut) + pages, y: cut.yStart }),
      ),
  };
}

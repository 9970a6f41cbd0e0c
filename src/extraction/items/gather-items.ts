import { heightOf, widthOf } from '../../document/box.ts';
import { runsOf } from '../../document/collections.ts';
import { isDetailed } from './line-role.ts';
import type { Piece } from './place-row.ts';
import type { BodyLine } from './read-body.ts';

export interface Item {
  /** Of the row with its figure. */
  readonly main: readonly Piece[];
  /** NaN where it has none. */
  readonly amount: number;
  /** It gives a quantity or a price beside its amount. */
  readonly isDetailed: boolean;
  /** Of all its rows, from the top. */
  readonly pieces: readonly Piece[];
}

/** Text further than this from an item, in its own heights, is a note or a footer. */
const MAX_GAP = 1.2;
/** Points by which a gap must beat the others to be the one between two items. */
const CLEARLY_WIDER = 1.5;
/** A rule between two rows counts as a gap of this many points, and so beats any. */
const RULE_WORTH = 100;

const gapBetween = ({ row: above }: BodyLine, { row: below }: BodyLine): number => below.box.top - above.box.bottom;

function isRuled({ row: above }: BodyLine, { row: below }: BodyLine): boolean {
  const [top, bottom] = [above.box.bottom - heightOf(above.box) / 3, below.box.top + heightOf(below.box) / 3];
  return above.page.rules.some(
    (rule) => widthOf(rule) > 5 * heightOf(above.box) && rule.top > top && rule.bottom < bottom,
  );
}

/** How many of the rows between two items' figures belong to the upper: those before a rule or the widest gap, or all. */
function shareOfUpper(run: readonly BodyLine[]): number {
  const gaps = run
    .slice(1)
    .map((line, i) => gapBetween(run[i] as BodyLine, line) + RULE_WORTH * Number(isRuled(run[i] as BodyLine, line)));
  const widest = Math.max(...gaps);
  return gaps.findLastIndex((gap) => gap > widest - CLEARLY_WIDER);
}

/** The rows that follow on from the first without a gap or a rule. */
function attached(lines: readonly BodyLine[]): BodyLine[] {
  const breaks = (a: BodyLine, b: BodyLine): boolean => {
    const [above, below] = a.row.box.top < b.row.box.top ? [a, b] : [b, a];
    const isProse = b.pieces.some(
      ({ box, track }) => track.heading !== 'description' && widthOf(box) > b.row.page.width / 2,
    );
    return isProse || gapBetween(above, below) > MAX_GAP * heightOf(b.row.box) || isRuled(above, below);
  };
  return runsOf(lines, breaks)[0]?.slice(1) ?? [];
}

/** A line, and then the text that follows it down (1) or up (-1), within its page and under one printing of the header. */
function textFrom(lines: readonly BodyLine[], at: number, step: 1 | -1): BodyLine[] {
  const first = lines[at] as BodyLine;
  const run = [first];
  for (let line = lines[at + step]; line?.role === 'text'; line = lines[at + step * run.length]) {
    const lower = step === 1 ? line : run.at(-1);
    if (line.row.page !== first.row.page || lower?.opens) break;
    run.push(line);
  }
  return run;
}

/** Joins each item's figure with its wrapped text, which may stand above it, below it, or on the next page. */
export function gatherItems(lines: readonly BodyLine[]): Item[] {
  const anchors = lines.flatMap((line, at) => (line.role === 'item' ? [at] : []));
  const groups = anchors.map((at) => [lines[at] as BodyLine]);
  const startsAtFigure = anchors.length > 0 && attached(textFrom(lines, anchors[0] as number, -1)).length === 0;

  for (const [i, at] of anchors.entries()) {
    const [group, next, nextAt] = [groups[i] as BodyLine[], groups[i + 1], anchors[i + 1]];
    if (i === 0) group.unshift(...attached(textFrom(lines, at, -1)).reverse());
    const below = textFrom(lines, at, 1);
    if (!next || nextAt === undefined) {
      group.push(...attached(below));
      break;
    }
    const above = textFrom(lines, nextAt, -1);
    const isOnePage = lines[nextAt]?.row.page === lines[at]?.row.page;
    const onlyTextBetween = at + below.length === nextAt && above.length === below.length;
    if (isOnePage && onlyTextBetween) {
      const share = shareOfUpper([...below, ...next]);
      group.push(...below.slice(1, share + 1));
      next.unshift(...(startsAtFigure ? [] : attached([...next, ...below.slice(share + 1).reverse()]).reverse()));
      continue;
    }
    group.push(...attached(below));
    // Under a repeated header, text above the first figure is the rest of the last item, if items start at their figure.
    if (!startsAtFigure) next.unshift(...attached(above).reverse());
    else if (above.at(-1)?.opens && above[0]?.row.page !== below[0]?.row.page) group.push(...above.slice(1).reverse());
  }
  return groups.map((group, i) => {
    const { pieces: main, figures } = lines[anchors[i] as number] as BodyLine;
    return {
      main,
      amount: figures.amount,
      isDetailed: isDetailed(figures),
      pieces: group.flatMap(({ pieces }) => pieces),
    };
  });
}

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FascicleError } from '../../../src/document/fascicle-error.ts';
import { CHAPTER_TYPES, type ChapterType } from '../../../src/splitting/book/book-split.ts';
import {
  compareAnchors,
  contains,
  endOf,
  isBefore,
  spanBetween,
  startOf,
} from '../../../src/workflows/review/anchors.ts';
import { merge, moveBoundary, rename, retype, review, shift, split } from '../../../src/workflows/review/edits.ts';
import { keepCorrections } from '../../../src/workflows/review/keep-corrections.ts';
import { type Plan, pathsOf, planOf } from '../../../src/workflows/review/plan.ts';

const at = (page: number, y: number | null = null) => ({ page, y });

/** A book of 30 pages, whose printed numbers run 100 ahead. A title that starts with U is a unit's. */
function book(starts: Record<string, number>): Plan {
  const entries = Object.entries(starts);
  return planOf(
    entries.map(([title, page], i) => {
      const end = entries[i + 1]?.[1] ?? 31;
      const unit = entries.findLastIndex(([other], k) => k <= i && other.startsWith('U'));
      return {
        type: (unit === i ? 'UNIT' : 'LESSON') as ChapterType,
        title,
        number: null,
        parent: unit === i || unit < 0 ? null : unit,
        span: spanBetween(at(page), at(end)),
        statedPage: null,
        printedPageStart: String(page + 100),
        printedPageEnd: String(end + 99),
        pageVerified: true,
        method: 'TOC',
        confidence: 1,
        needsReview: false,
        reasons: [],
        subheadings: [{ title: `in ${title}`, page: end - 1, depth: 1 }],
      };
    }),
  );
}

const idOf = (plan: Plan, title: string) => plan.find((draft) => draft.title === title)?.id ?? '';

function outline(plan: Plan) {
  const paths = pathsOf(plan);
  return plan
    .map(
      ({ id, span, reviewState }) =>
        `${paths.get(id)?.join('/')} ${span.pageStart}-${span.pageEnd}${{ FLAGGED: '?', REJECTED: '!' }[reviewState] ?? ''}`,
    )
    .join(', ');
}

const plain = book({ A: 1, B: 11, C: 21 });
const units = book({ U1: 1, A: 2, B: 11, U2: 20, C: 21 });

describe('an edit', () => {
  it('that moves a boundary takes printed pages and subheadings along', () => {
    const [a, b, c] = moveBoundary(plain, idOf(plain, 'B'), at(9));
    expect([a, b]).toMatchObject([
      { printedPageEnd: '108', subheadings: [], method: 'TOC' },
      { printedPageStart: '109', subheadings: [{ title: 'in A' }, { title: 'in B' }], method: 'MANUAL' },
    ]);
    expect(c).toEqual(plain[2]);
  });

  it('that starts a chapter in mid-page gives both chapters that page', () => {
    const [a, b] = moveBoundary(plain, idOf(plain, 'B'), at(11, 300));
    expect([a.span, b.span]).toMatchObject([
      { pageEnd: 11, yEnd: 300 },
      { pageStart: 11, yStart: 300 },
    ]);
  });

  it('that makes or removes a unit moves its lessons', () => {
    expect(outline(retype(units, idOf(units, 'A'), 'UNIT'))).toBe('U1 1-1, A 2-10, A/B 11-19, U2 20-20, U2/C 21-30');
    expect(outline(retype(units, idOf(units, 'U2'), 'LESSON'))).toBe(
      'U1 1-1, U1/A 2-10, U1/B 11-19, U1/U2 20-20, U1/C 21-30',
    );
    expect(outline(merge(units, [idOf(units, 'U2'), idOf(units, 'B')]))).toBe(
      'U1 1-1, U1/A 2-10, U1/B 11-20, U1/C 21-30',
    );
  });

  it('that merges a chapter into a rejected one asks again, and keeps a rejection of both', () => {
    const [a, b] = [idOf(plain, 'A'), idOf(plain, 'B')];
    expect(outline(merge(review(plain, [a], 'REJECTED'), [a, b]))).toBe('A 1-20?, C 21-30');
    expect(outline(merge(review(plain, [a, b], 'REJECTED'), [a, b]))).toBe('A 1-20!, C 21-30');
  });

  it('shifts a whole book, or what follows a chapter', () => {
    expect(outline(shift(plain, -2, null))).toBe('A 1-8, B 9-18, C 19-30');
    expect(outline(shift(plain, 4, idOf(plain, 'C')))).toBe('A 1-10, B 11-24, C 25-30');
  });

  it.each([
    ['leave a chapter empty', () => moveBoundary(plain, idOf(plain, 'B'), at(21))],
    ['leave a chapter empty', () => shift(plain, 10, null)],
    ['leave a chapter empty', () => shift(plain, -10, null)],
    ['starts with the file', () => moveBoundary(plain, idOf(plain, 'A'), at(2))],
    ['follow one another', () => merge(plain, [idOf(plain, 'A'), idOf(plain, 'C')])],
    ['at least two', () => merge(plain, [idOf(plain, 'A'), idOf(plain, 'A')])],
    ['not a block', () => moveBoundary(plain, idOf(plain, 'B'), { block: 3 })],
  ])('is refused with "%s"', (message, edit) => {
    expect(edit).toThrow(message);
  });
});

describe('a new analysis', () => {
  it('gives way to chapters that a person cut, and flags what it has to trim', () => {
    const old = merge(plain, [idOf(plain, 'B'), idOf(plain, 'C')]);
    expect(outline(keepCorrections(book({ X: 1, Y: 6, Z: 13 }), old))).toBe('X 1-5, Y 6-10?, B 11-30');
  });

  it('takes a title for the chapter that starts in the same place, and is otherwise free', () => {
    const old = rename(plain, idOf(plain, 'B'), 'Mine', undefined);
    expect(outline(keepCorrections(book({ X: 1, Y: 11, Z: 15 }), old))).toBe('X 1-10, Mine 11-14, Z 15-30');
  });

  it('asks about every chapter where a file without pages now has other blocks than those that were corrected', () => {
    const inBlocks = (plan: Plan, count: number) =>
      plan.map((draft, i) => ({
        ...draft,
        span: spanBetween({ block: 10 * i }, { block: i < 2 ? 10 * i + 10 : count }),
      }));
    const old = inBlocks(plain, 30);
    const kept = keepCorrections(inBlocks(plain, 24), moveBoundary(old, idOf(old, 'C'), { block: 26 }));
    expect(kept.map(({ span, reviewState }) => [span.blockStart, span.blockEnd, reviewState])).toEqual([
      [0, 9, 'FLAGGED'],
      [10, 23, 'FLAGGED'],
    ]);
  });

  it('keeps a rejection, or asks again where the chapter has changed', () => {
    const old = review(plain, [idOf(plain, 'C')], 'REJECTED');
    expect(outline(keepCorrections(book({ X: 1, Z: 21 }), old))).toBe('X 1-20, Z 21-30!');
    expect(outline(keepCorrections(book({ X: 1, Z: 20 }), old))).toBe('X 1-19, Z 20-30?');
  });
});

describe('after any sequence of edits and new analyses', () => {
  const KINDS = ['move', 'split', 'merge', 'retype', 'shift', 'rename', 'approve', 'reject', 'analyse'] as const;
  const READINGS = [units, plain, book({ X: 1, U9: 7, Y: 11, Z: 25 }), book({ X: 1, Y: 2, Z: 3, W: 20, V: 22 })];
  const step = fc.record({
    kind: fc.constantFrom(...KINDS),
    index: fc.nat(),
    start: fc.record({ page: fc.integer({ min: 1, max: 31 }), y: fc.constantFrom(null, null, 100, 400) }),
    type: fc.constantFrom(...CHAPTER_TYPES),
  });

  /** Calls `check` with the plan before and after each step. */
  function forEveryStep(check: (before: Plan, after: Plan, kind: (typeof KINDS)[number], id: string) => void) {
    const walk = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
      let plan = units;
      for (const [nth, { kind, index, start, type }] of steps.entries()) {
        const [{ id }, next] = plan.slice(index % plan.length);
        const before = plan;
        try {
          plan = {
            move: () => moveBoundary(plan, id, start),
            split: () => split(plan, id, { start, title: `Mine ${nth}`, number: null, type }),
            merge: () => merge(plan, [id, next?.id ?? id]),
            retype: () => retype(plan, id, type),
            shift: () => shift(plan, (start.page % 5) - 2, id),
            rename: () => rename(plan, id, `Mine ${nth}`, undefined),
            approve: () => review(plan, [id], 'APPROVED'),
            reject: () => review(plan, [id], 'REJECTED'),
            analyse: () => keepCorrections(READINGS[index % READINGS.length], plan),
          }[kind]();
        } catch (error) {
          if (!(error instanceof FascicleError)) throw error;
        }
        check(before, plan, kind, id);
      }
    });
    fc.assert(walk, { seed: 4, numRuns: 200 });
  }

  it('chapters cover the file in order, under units that precede them', () =>
    forEveryStep((_before, plan) => {
      expect(plan.map(({ span }) => startOf(span))).toEqual([
        at(1),
        ...plan.slice(0, -1).map(({ span }) => endOf(span)),
      ]);
      expect(endOf(plan[plan.length - 1].span)).toEqual(at(31));
      for (const [i, { span, parentId }] of plan.entries()) {
        expect(isBefore(startOf(span), endOf(span))).toBe(true);
        if (parentId) expect(plan.slice(0, i).find(({ id }) => id === parentId)?.type).toBe('UNIT');
      }
    }));

  it('a title that a person gave goes only when they rename or merge that chapter', () =>
    forEveryStep((before, after, kind, id) => {
      const index = before.findIndex((draft) => draft.id === id);
      const undone = { rename: before[index], merge: before[index + 1] }[kind];
      const mine = before.filter((draft) => draft !== undone && draft.title.startsWith('Mine'));
      expect(after.map(({ title }) => title)).toEqual(expect.arrayContaining(mine.map(({ title }) => title)));
    }));

  it('a new analysis keeps each cut and type that a person set', () =>
    forEveryStep((before, after, kind) => {
      for (const { span, type, corrections } of kind === 'analyse' ? before : []) {
        const heir = after.find((draft) => compareAnchors(startOf(draft.span), startOf(span)) === 0);
        if (corrections.includes('SPAN')) expect(heir?.span).toEqual(span);
        if (corrections.includes('TYPE')) expect(heir?.type).toBe(type);
        if (corrections.length > 0) expect(heir?.corrections).toEqual(corrections);
      }
    }));

  it('neither a merge nor a new analysis rejects a page, and no analysis brings a rejected one back unflagged', () =>
    forEveryStep((before, after, kind) => {
      for (let page = 1; page <= 30 && (kind === 'merge' || kind === 'analyse'); page++) {
        const [was, is] = [before, after].map((plan) => plan.find(({ span }) => contains(span, at(page, 200))));
        if (was.reviewState !== 'REJECTED') expect(is.reviewState).not.toBe('REJECTED');
        const isAsked = was.reviewState === 'FLAGGED' && was.reasons.some((reason) => reason.includes('rejected'));
        if (kind === 'analyse' && (was.reviewState === 'REJECTED' || isAsked))
          expect(['REJECTED', 'FLAGGED']).toContain(is.reviewState);
      }
    }));
});

it('a part that is named for its pages is named again when they change', () => {
  const plan = book({ 'Pages 1–10': 1, 'Pages 11–20': 11, Index: 21 });
  expect(shift(plan, 1, null).map(({ title }) => title)).toEqual(['Pages 1–11', 'Pages 12–21', 'Index']);
});

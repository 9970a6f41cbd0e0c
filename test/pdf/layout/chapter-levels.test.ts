import { expect, it } from 'vitest';
import { withChapterLevels } from '../../../src/pdf/layout/chapter-levels.ts';

const levelsOf = (...headings: [number, string][]) =>
  withChapterLevels(
    headings.map(([level, text]) => ({ type: 'heading', level, inlines: [{ type: 'text', text, style: {} }] })),
    'Rivers',
  ).map((block) => block.level);

it('opens a chapter at level 1 and skips no level', () => {
  expect(levelsOf([2, 'Rivers'], [4, 'Sources'], [5, 'Springs'], [4, 'Mouths'])).toEqual([1, 2, 3, 2]);
});

it('gives sections that count on one level, whatever their sizes', () => {
  expect(levelsOf([1, 'Rivers'], [2, '1 Look'], [1, '2 Listen'], [3, '2.1 Sounds'], [2, '3 Speak'])).toEqual([
    1, 2, 2, 3, 2,
  ]);
});

it("puts sections under the chapter's title, though they are set as large", () => {
  expect(levelsOf([1, 'Lesson 2 Rivers'], [1, 'I listen'], [2, 'Sounds'], [1, 'I speak'])).toEqual([1, 2, 3, 2]);
  expect(levelsOf([1, 'Foreword'], [1, 'Thanks'])).toEqual([1, 1]);
});

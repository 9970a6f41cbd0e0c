import { describe, expect, it } from 'vitest';
import { markdownOf, stack } from '../../builders/layout.ts';

const LEFT = [
  'The caravan left the town at dawn and',
  'went east along the dry bed of the old',
  'river until the sun stood high over the',
];
const RIGHT = [
  'dunes, and then it rested in the shade',
  'of a cliff until the evening wind began',
  'to blow again from the distant ocean.',
];
const TEXT = [...LEFT, ...RIGHT].join(' ');
const [left, right] = [stack(140, LEFT), stack(140, RIGHT, { x: 310 })];
const title = { text: 'Across the desert with the salt traders of the north', y: 100, size: 20 };

describe('reading order', () => {
  it('reads two columns under a title, and runs the paragraph from one into the other', async () => {
    expect(await markdownOf({ texts: [title, ...left, ...right] })).toBe(`# ${title.text}\n\n${TEXT}`);
  });

  it('reads columns that were drawn line by line across the page', async () => {
    expect(await markdownOf({ texts: left.flatMap((line, index) => [line, right[index]]) })).toBe(TEXT);
  });

  it('reads a short heading under the columns after both', async () => {
    const texts = [...left, ...right, { text: 'Questions', y: 195, bold: true }];
    expect(await markdownOf({ texts })).toBe(`${TEXT}\n\n# Questions`);
  });

  it('reads Arabic columns from the right', async () => {
    const first = ['خرجت القافلة من المدينة عند الفجر ثم سارت في', 'الوادي القديم حتى ارتفعت الشمس في كبد السماء و'];
    const second = ['استراح الرجال في ظل الجبل إلى أن هبت ريح من', 'جهة البحر فقاموا وواصلوا السير إلى آخر الليل.'];
    const markdown = await markdownOf({
      texts: [...stack(100, second, { x: 280, size: 10 }), ...stack(100, first, { x: 550, size: 10 })],
    });
    expect(markdown.replace(/\s+/g, ' ')).toBe([...first, ...second].join(' '));
  });

  it('reads the halves of Arabic verse across, a verse to a line', async () => {
    const first = ['يا نخلة الوادي الجميل سلام', 'تحت الظلال يطيب لي المقام', 'والماء يجري حولها بهدوء'];
    const second = ['مني إليك وللربوع سلام', 'وعلى الرمال تمر بي الأيام', 'والطير فوق غصونها تنام'];
    const texts = [...stack(100, first, { x: 480 }), ...stack(100, second, { x: 300 })];
    expect(await markdownOf({ texts })).toBe(first.map((half, index) => `${half} ${second[index]}`).join('  \n'));
  });

  it('keeps two titles of two lines each apart where they stand side by side', async () => {
    const large = (x, lines) => lines.map((text, index) => ({ text, x, y: 60 + 22 * index, size: 18 }));
    const texts = [
      ...large(72, ['UNIT FOUR', 'Health']),
      ...large(300, ['Protect yourself', 'from the sun']),
      ...stack(140, [TEXT.slice(0, 85), TEXT.slice(85, 170)]),
    ];
    expect(await markdownOf({ texts })).toMatch(/UNIT FOUR Health\s+# Protect yourself from the sun/);
  });
});

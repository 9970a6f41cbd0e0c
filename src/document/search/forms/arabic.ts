import { foldedWords } from '../../fold.ts';

/** A singular's shape, and then those of its broken plurals. Digits stand for its own letters; all is folded, less ة. */
const SHAPES = [
  '123 ا12ا3 12و3 12ا3 ا123', // قلم أقلام، درس دروس، جبل جبال، شهر أشهر
  '12ا3 123 ا123 12اي3', // كتاب كتب، سلاح أسلحة، رسالة رسائل
  '12ي3 123 123اء ا123اء 12ا3 12اي3', // مدينة مدن، وزير وزراء، صديق أصدقاء، كبير كبار، قبيلة قبائل
  '12و3 123 ا123', // رسول رسل، عمود أعمدة
  '1ا23 12ا3 1وا23 123اء 12و3', // طالب طلاب، قاعدة قواعد، شاعر شعراء، شاهد شهود
  '1234 12ا34', // مدرسة مدارس
  '123ا4 12ا3ي4', // مفتاح مفاتيح
  '123و4 12ا3ي4', // مشروع مشاريع
  '123ي4 12ا3ي4', // تلميذ تلاميذ
  '1ا2و3 1وا2ي3', // قانون قوانين
  '1ا2 ا1وا2', // باب أبواب
  '12ي 12ايا', // قضية قضايا
  '12 12و2', // حق حقوق
];

/** Words whose plurals have no shape in common with others'. */
const IRREGULAR = [
  'امرأة مرأة نساء نسوة',
  'إنسان ناس أناس',
  'ابن أبناء',
  'اسم أسماء',
  'أب آباء',
  'أم أمهات',
  'أخ إخوة إخوان',
  'يد أيدي',
  'يوم أيام',
  'ليلة ليالي',
  'سنة سنوات سنين',
  'ماء مياه',
  'شيء أشياء',
  'جزء أجزاء',
  'عضو أعضاء',
  'أرض أراضي',
  'بلد بلاد بلدان',
  'نبي أنبياء',
  'طبيب أطباء',
  'سؤال أسئلة',
  'أستاذ أساتذة',
  'مادة مواد',
].map(foldedWords);

const rewriting = (from: string, to: string): readonly [RegExp, string] => [
  new RegExp(`^${from.replace(/\d/g, (n, at) => (from.indexOf(n) < at ? `\\${n}` : '([^اء])'))}$`),
  to.replace(/\d/g, (n) => `$${n}`),
];

const REWRITINGS = SHAPES.flatMap((line) => {
  const [singular = '', ...plurals] = line.split(' ');
  return plurals.flatMap((plural) => [rewriting(singular, plural), rewriting(plural, singular)]);
});

/**
 * The plurals that a folded noun may have, and the singulars that it may be the plural of. No rule says which shape a
 * noun takes, so most of these are no words, and some are other words of the same root.
 */
export function arabicForms(noun: string): string[] {
  const irregular = IRREGULAR.find((forms) => forms.includes(noun));
  if (irregular) return irregular;
  const bare = noun.replace(/(?<=..)ه$/, '');
  return REWRITINGS.flatMap(([from, to]) => (from.test(bare) ? bare.replace(from, to) : []));
}

import { expect, it } from 'vitest';
import { analyserFor } from '../../../src/document/search/analyser.ts';

const match = (language: string, a: string, b: string) => {
  const { termsOf } = analyserFor(language);
  return termsOf(a).some((term) => termsOf(b).includes(term));
};

it.each([
  ['fr', 'manger mangé mangée mangées mange'],
  ['fr', 'première premiere premières PREMIÈRES'],
  ['fr', 'étudier étudie étudient etudient'],
  ['ar', 'مسؤول مسئول المسئولين'],
  ['ar', 'رؤوس رءوس الرُّؤُوس'],
  ['fr-CA', 'activité activite activités'],
  ['en', 'carve carved carving carves'],
  ['de', 'Häuser Haus hauser'],
  ['es', 'canción cancion'],
  ['ar', 'كتاب الكتاب والكتاب بالكتاب وبالكتاب للكتاب وكتاب كتابه بكتابهم كتابا الكِتَابُ كتـــاب'],
  ['ar', 'مدرسة المدرسة مدرسه مدرستنا مدرستان بمدرستها'],
  ['ar', 'معلم المعلمون المعلمين معلمات معلمة'],
  ['ar', 'إصلاح الإصلاح اصلاح والاصلاحات'],
  ['ar', 'وزير الوزير ووزير للوزير'],
  ['ar', 'كتب يكتب تكتب نكتب يكتبون سيكتب كتبت كتبوا كتبنا'],
  ['ar', 'ثابت ثابتة الثابت'],
  ['ar', 'التزام الالتزام'],
  ['ar', 'شيء شئ الشيء'],
  ['ar', 'مسؤول المسؤولين مسوول'],
  ['fr', 'الكتاب كتاب'],
])('in %s, these all find one another: %s', (language, forms) => {
  const words = forms.split(' ');
  expect(words.flatMap((a) => words.filter((b) => !match(language, a, b)).map((b) => `${a} ${b}`))).toEqual([]);
});

const reaches = (language: string, query: string, word: string) => {
  const { termsOf, relatedTermsOf } = analyserFor(language);
  return [...termsOf(query), ...relatedTermsOf(query)].some((term) => termsOf(word).includes(term));
};

it.each([
  ...['كتاب الكتب', 'القلم بأقلام', 'درس دروسهم', 'مدينة المدن', 'وزير الوزراء', 'رسالة رسائل', 'الطالب للطلاب'].map(
    (forms) => ['ar', forms],
  ),
  ...['قاعدة قواعد', 'مدرسة المدارس', 'مفتاح مفاتيح', 'قانون القوانين', 'باب أبواب', 'حق الحقوق', 'المرأة النساء'].map(
    (forms) => ['ar', forms],
  ),
  ['fr', 'aller vont ira allons'],
  ['fr', 'faire font fera faisait fasse'],
  ['fr', 'comprendre compris comprennent comprenait comprendra'],
  ['fr', 'obtenir obtient obtiendrons obtenue'],
  ['fr', 'résoudre résout résolu résolvez'],
  ['fr', 'manger mangeons'],
  ['fr', 'œil yeux'],
  ['fr', 'run runs running ran'],
  ['fr', 'study studies studied studying'],
  ['ar', 'file files'],
  ['en', 'write wrote writing written'],
  ['en', 'child children'],
])('in %s, a query for any of these reaches the others: %s', (language, forms) => {
  const words = forms.split(' ');
  expect(words.flatMap((a) => words.filter((b) => !reaches(language, a, b)).map((b) => `${a} ${b}`))).toEqual([]);
});

it.each([
  ['fr', 'avions', 'aura'],
  ['fr', 'été', 'sera'],
  ['fr', 'maisons', 'mais'],
  ['fr', 'prendre', 'appris'],
  ['en', 'car', 'caring'],
  ['ar', 'قلم', 'علوم'],
])('in %s, a query for %s does not reach %s', (language, query, word) => {
  expect(reaches(language, query, word)).toBe(false);
});

it.each([
  ['ar', 'كتاب', 'كاتب'],
  ['ar', 'بيت', 'زيت'],
  ['ar', 'ولد', 'بلد'],
  ['fr', 'cheval', 'cheveu'],
  ['fr', 'parent', 'par'],
  ['und', 'cars', 'car'],
])('in %s, %s does not find %s', (language, a, b) => {
  expect(match(language, a, b)).toBe(false);
});

import { expect, test } from 'vitest';
import { detectLanguage } from '../../../src/document/language/detect-language.ts';
import { createLexicon } from '../../../src/document/language/lexicon.ts';
import { parseMarker } from '../../../src/document/language/marker.ts';

const lexicon = createLexicon();

test.each([
  ['Chapter 12: Tides', 'chapter', 12, 'Tides'],
  ['LESSON TWENTY-ONE – Tides', 'lesson', 21, 'Tides'],
  ['CHAPITREXIV Les marées', 'chapter', 14, 'Les marées'],
  ['Lecon n° 3 : Les marées', 'lesson', 3, 'Les marées'],
  ['Chapitre 1er. Les marées', 'chapter', 1, 'Les marées'],
  ['Deuxième partie', 'part', 2, ''],
  ['Lektion einundzwanzig', 'lesson', 21, ''],
  ['Appendix B Tables', 'appendix', 2, 'Tables'],
  ['الدرس ١٢: المد والجزر', 'lesson', 12, 'المد والجزر'],
  ['الوَحْدَةُ الحادية عشرة', 'unit', 11, ''],
  ['الفـــص ل الثاني والعشرون: البحر', 'chapter', 22, 'البحر'],
  ['الدس السادس:', 'lesson', 6, ''],
  ['سورة الفجر', 'surah', null, 'الفجر'],
])('%s is read as a marker', (text, kind, number, title) => {
  expect(parseMarker(text, lexicon)).toMatchObject({ kind, number, title });
});

test.each([
  'Partial fractions',
  'Unit testing',
  'Lessons 3',
  'Chapitre L’eau douce',
  '3 Module design',
  'Book 2019',
  'الدرسان معا',
])('%s is no marker', (text) => {
  expect(parseMarker(text, lexicon)).toBeNull();
});

test.each([
  ['en', 'The tide is the rise and fall of the sea, and it comes twice a day.'],
  ['fr', 'La marée est le mouvement des eaux qui montent et descendent dans les ports.'],
  ['ar', 'المد والجزر حركة مياه البحر tide'],
  ['es', 'La marea es el cambio del nivel del mar por la luna y el sol.'],
  ['de', 'Die Gezeiten sind das Steigen und Fallen der Meere.'],
  ['pt', 'As marés são uma mudança do nível do mar causada pela lua.'],
  ['it', 'La marea è il moto delle acque che salgono per effetto della luna.'],
  ['und', 'Vuorovesi tarkoittaa merenpinnan vaihtelua.'],
])('a text in %s is known as such', (tag, text) => {
  expect(detectLanguage(text)).toBe(tag);
});

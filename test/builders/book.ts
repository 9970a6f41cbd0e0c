import type { PageSpec } from './pdf.ts';
import type { TextSpec } from './typesetter.ts';

export const WORDS = {
  en: 'the river carries sand to the plain and farmers who live there know that rain can come late in some years',
  fr: 'le fleuve porte du sable dans la plaine et les paysans qui vivent sur ses rives savent que la pluie est rare',
  ar: 'يحمل النهر الرمل إلى السهل ويعرف المزارعون في هذه القرية أن المطر قد يتأخر عن موعده كل عام',
};
export type Language = keyof typeof WORDS;

export const TITLES = [
  'Rivers of the world',
  'Winds and deserts',
  'Mountain farming',
  'Coastal fishing',
  'City markets',
];

let seed = 1;
const random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed;
};

/** Lines of running text, no two alike. */
export function prose(count: number, top: number, language: Language = 'en'): TextSpec[] {
  const words = WORDS[language].split(' ');
  return Array.from({ length: count }, (_, row) => {
    const text = Array.from({ length: 13 }, () => words[random() % words.length]).join(' ');
    return { text, y: top + 17 * row };
  });
}

export const textPage = (language?: Language): PageSpec => ({ texts: prose(9, 110, language) });

/** A page that opens with a heading of one or more lines. */
export const opening = (lines: string | string[], style: Partial<TextSpec> = {}, language?: Language): PageSpec => ({
  texts: [
    ...[lines].flat().map((text, i) => ({ text, y: 130 + 40 * i, size: 22, bold: true, ...style })),
    ...prose(8, 250, language),
  ],
});

/** A page with nothing but a title. */
export const titlePage = (text: string): PageSpec => ({
  texts: [{ text, y: 380, size: 30, bold: true, align: 'centre' }],
});

/** An opening page and its following text, `length` pages in all. */
export const chapter = (first: PageSpec, length = 4, language?: Language): PageSpec[] => [
  first,
  ...Array.from({ length: length - 1 }, () => textPage(language)),
];

export const withTexts = (page: PageSpec, ...texts: TextSpec[]): PageSpec => ({
  ...page,
  texts: [...(page.texts ?? []), ...texts],
});

/** Prints a number at the foot of each page for which `folioOf` gives one. */
export const numbered = (
  pages: PageSpec[],
  folioOf: (page: number) => number | string | null = (page) => page,
): PageSpec[] =>
  pages.map((page, i) => {
    const folio = folioOf(i + 1);
    return folio === null ? page : withTexts(page, { text: String(folio), y: 800, size: 10, align: 'centre' });
  });

/** Contents with each page number at the far end of its row. */
export function contents(title: string | null, rows: [string, (number | string)?][], rtl = false): PageSpec {
  const entries = rows.flatMap(([text, page], i): TextSpec[] => {
    const y = 160 + 20 * i;
    return [
      { text, y },
      ...(page === undefined ? [] : [{ text: String(page), y, x: rtl ? 90 : 500, align: 'left' as const }]),
    ];
  });
  return { texts: [...(title === null ? [] : [{ text: title, y: 110, size: 22, bold: true }]), ...entries] };
}

import { buildPdf, type PageSpec, type PdfSpec } from '../builders/pdf.ts';

/** Each page of a book here has one word that no other page has. */
export const PAGE_WORDS = 'alder birch cedar dogwood elm fir ginkgo hazel ironwood juniper kapok larch'.split(' ');

const TITLES = ['Rivers', 'Mountains', 'Deserts'];

const FILLER = [
  'The pupils walk out with their teacher and write down what they have seen',
  'on the way, and then they compare their notes with those of the other class.',
  'What they cannot name they draw, so that it can be looked up in the evening.',
];

const bodyOf = (page: number): PageSpec['texts'] => [
  { text: `${FILLER[page % 3]}`, y: 200 },
  `and there they find the ${PAGE_WORDS[page - 1]} that is growing by the side of the road.`,
  ...FILLER.filter((_, i) => i !== page % 3),
];

export const fileOf = (bytes: Uint8Array | string, name: string) => new File([bytes as Uint8Array<ArrayBuffer>], name);

/** Nine pages: Rivers, Mountains and Deserts have three each, with bookmarks. */
export async function chapterBook(spec: Partial<PdfSpec> = {}) {
  const starts = TITLES.map((title, i) => ({ title: `Chapter ${i + 1}: ${title}`, target: { page: 1 + 3 * i } }));
  const pages = Array.from({ length: 9 }, (_, i) => {
    const heading = starts
      .filter(({ target }) => target.page === i + 1)
      .map(({ title }) => ({ text: title, y: 120, size: 24, bold: true }));
    return { texts: [...heading, ...(bodyOf(i + 1) ?? [])] };
  });
  return fileOf(await buildPdf({ pages, bookmarks: starts, title: 'Geography', ...spec }), 'geography.pdf');
}

/** Pages with no headings at all. With `expectedChapterCount` they are cut into equal ranges, all flagged. */
export async function plainBook(pageCount = 6, title = 'Notes') {
  const pages = Array.from({ length: pageCount }, (_, i) => ({ texts: bodyOf(i + 1) }));
  return fileOf(await buildPdf({ pages, title }), 'notes.pdf');
}

/** A book without pages, from its chapters' titles and texts. */
export const markdownBook = (chapters: Record<string, string>, name = 'book.md') =>
  fileOf(
    Object.entries(chapters)
      .map(([title, text]) => `# ${title}\n\n${text}\n`)
      .join('\n'),
    name,
  );

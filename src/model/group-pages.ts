import { z } from 'zod';
import type { PageText } from '../extraction/page-text.ts';
import { OTHER } from '../splitting/packet/packet-split.ts';
import { abridged, isPrinted, packed, tidy } from './excerpts.ts';
import type { Ask } from './fit-window.ts';
import type { Choice, PageGroup } from './model.ts';
import { FAULTS } from './question.ts';

const ANSWER = z.object({
  documents: z.array(
    z.object({ type: z.string(), pages: z.array(z.int()), identifier: z.string().nullable(), quote: z.string() }),
  ),
});
type Document = z.infer<typeof ANSWER>['documents'][number];

/** Pages are abridged so that one request shows at least this many. */
const MIN_PAGES_IN_VIEW = 6;
/** A model's own estimate is not asked for: it is not calibrated. */
const CHECKED = 0.9;
const DOUBTED = 0.3;

const taskFor = (
  types: readonly Choice[],
): string => `Divide these pages into the separate documents that they hold. Every page belongs to exactly one document; a document's pages need not be adjacent.
Answer {"documents": [{"type", "pages", "identifier", "quote"}]}: "pages" are page numbers as marked, "identifier" is the document's own number as printed or null, and "quote" is a few words copied exactly from it that show its type.
${types.length > 0 ? `"type" is the name of one of these, or "${OTHER}": ${JSON.stringify(types.map(({ name, description }) => ({ name, description })))}` : `"type" is a short English name in snake_case, such as invoice, credit_note, purchase_order, delivery_note, contract, letter or form.`}`;

const doubted = (pages: readonly number[], flag: string): PageGroup => ({
  label: OTHER,
  pages,
  identifier: null,
  confidence: DOUBTED,
  reasons: [],
  flags: [flag],
});

function checked(
  document: Document,
  pages: readonly PageText[],
  types: readonly Choice[],
  faults: readonly string[],
): PageGroup {
  const { type, identifier, quote } = document;
  const isKnown =
    types.length > 0 ? type === OTHER || types.some(({ name }) => name === type) : /^[a-z][a-z0-9_]{0,39}$/.test(type);
  const isIdentified = !identifier || isPrinted(identifier, pages);
  const isQuoted = isPrinted(quote, pages);
  const flags = [
    ...faults,
    ...(isKnown ? [] : [`The model gave the unknown type "${tidy(type)}".`]),
    ...(isIdentified ? [] : [`The model gave the identifier "${tidy(identifier)}", which these pages do not print.`]),
    ...(isQuoted || pages.every(({ rows }) => rows.length === 0)
      ? []
      : [`The model quoted "${tidy(quote)}", which these pages do not print.`]),
  ];
  return {
    label: isKnown ? type : OTHER,
    pages: pages.map(({ page }) => page),
    identifier: identifier && isIdentified ? tidy(identifier) : null,
    confidence: flags.length > 0 ? DOUBTED : CHECKED,
    reasons: isQuoted ? [`The model grouped these pages, quoting "${tidy(quote)}".`] : [],
    flags,
  };
}

/** One answer as a partition of the pages that were shown, whatever it left out, repeated or made up. */
function partition(documents: readonly Document[], shown: readonly PageText[], types: readonly Choice[]): PageGroup[] {
  const ownersOf = (page: number): Document[] => documents.filter(({ pages }) => pages.includes(page));
  const groups = documents.flatMap((document) => {
    const own = shown.filter(({ page }) => ownersOf(page)[0] === document);
    const faults = [
      ...(document.pages.some((number) => !shown.some(({ page }) => page === number))
        ? ['The model named a page that it was not shown.']
        : []),
      ...(shown.some(({ page }) => document.pages.includes(page) && ownersOf(page).length > 1)
        ? ['The model put one of these pages into two documents.']
        : []),
    ];
    return own.length > 0 ? [checked(document, own, types, faults)] : [];
  });
  const left = shown.flatMap(({ page }) => (ownersOf(page).length === 0 ? [page] : []));
  return left.length > 0 ? [...groups, doubted(left, 'The model put these pages into no document.')] : groups;
}

/** The earlier part saw the document's start, so its type stands. */
const joined = (earlier: PageGroup, later: PageGroup, pages: readonly number[]): PageGroup => ({
  ...earlier,
  pages: [...earlier.pages, ...pages].sort((a, b) => a - b),
  confidence: Math.min(earlier.confidence, later.confidence),
  flags: [...new Set([...earlier.flags, ...later.flags])],
});

/** A long packet is shown in windows that share a page, and the groups that hold that page, or one identifier, are one. */
export async function groupPages(
  room: number,
  ask: Ask,
  pages: readonly PageText[],
  types: readonly Choice[],
): Promise<PageGroup[]> {
  const byNumber = new Map(pages.map((page) => [page.page, page]));
  const excerpts = pages.map((page) =>
    abridged(page, Math.floor(room / Math.min(pages.length, MIN_PAGES_IN_VIEW)) - 1),
  );
  const groups: PageGroup[] = [];
  const indexOfPage = new Map<number, number>();
  for (const window of packed(excerpts, room, 1)) {
    const { answer, fault } = await ask({ task: taskFor(types), text: window.text, answer: ANSWER });
    const shown = window.pages.map((page) => byNumber.get(page) as PageText);
    const found = !fault
      ? partition(answer.documents, shown, types)
      : [doubted(window.pages, `The model's answer ${FAULTS[fault]}.`)];
    const before = groups.slice();
    for (const group of found) {
      const fresh = group.pages.filter((page) => !indexOfPage.has(page));
      if (fresh.length === 0) continue;
      const namesake = before.findLastIndex(
        ({ label, identifier }) => identifier !== null && identifier === group.identifier && label === group.label,
      );
      const at = indexOfPage.get(group.pages[0] as number) ?? (namesake >= 0 ? namesake : groups.length);
      const earlier = groups[at];
      groups[at] = earlier ? joined(earlier, group, fresh) : group;
      for (const page of fresh) indexOfPage.set(page, at);
    }
  }
  return groups.sort((a, b) => (a.pages[0] ?? 0) - (b.pages[0] ?? 0));
}

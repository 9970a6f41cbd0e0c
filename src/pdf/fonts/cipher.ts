import type { BookGlyph, Census } from './census.ts';
import type { Claim, Form } from './forms.ts';
import { bearerOf, keyOf } from './learnt.ts';
import { type Kind, Likeness } from './likeness.ts';
import { moved, type Outline } from './outline.ts';
import { type Rider, ridersOf } from './riders.ts';
import { type Placed, visitWords } from './words.ts';

/** What letters are learnt for: a form, with the pieces that it bears. A printer would call it a sort. */
export interface Sort {
  readonly form: Form;
  readonly outline: Outline;
  readonly looks: Likeness;
  /** What is said of a form is not said of it with dots added. */
  readonly claims: readonly Claim[];
  readonly pieces: readonly Form[];
  /** Its uses, by the glyph that is its form. */
  readonly uses: Map<BookGlyph, number>;
  /** Some of the different words that have it. */
  readonly words: Word[];
  kind: Kind;
}

/** A word without its vowel marks, from left to right. A glyph of a font that is not being deciphered has no sort. */
export type Word = readonly { readonly sort: Sort | null; readonly placed: Placed }[];

/** A book's words as a cipher over a few hundred sorts. */
export interface Cipher {
  readonly sorts: readonly Sort[];
  readonly riders: ReadonlyMap<Form, Rider>;
}

const WORDS_PER_SORT = 24;
/** Bounds the work on a file that draws each word with glyphs of its own. The rest stay unread. */
const MAX_SORTS = 8000;
/** In ems: a mark whose middle is lower stands under its letter. */
const UNDER = 0.15;

/** As a symbol does, but for a bracket or a comma. */
export const standsAlone = ({ words }: Sort): boolean => words.every((word) => word.length <= 2);

const middleOf = ({ x, glyph }: Placed): number => x + (glyph.ink.left + glyph.ink.right) / 2;

export function cipherOf(census: Census, forms: ReadonlyMap<BookGlyph, Form>): Cipher {
  const riders = ridersOf(census, forms);
  const rides = ({ form }: Placed): boolean => form !== undefined && riders.has(form);
  const sorts = new Map<string | number, Sort>();
  const seen = new Set<string>();

  function sortOf({ glyph, form, x, y }: Placed, borne: readonly Placed[] = []): Sort | null {
    if (!form || form.outline.length === 0) return null;
    const pieces = borne.map((piece) => piece.form!);
    const key =
      pieces.length > 0
        ? keyOf(
            form.id,
            pieces.map(({ id }) => id),
          )
        : form.id;
    let sort = sorts.get(key);
    if (!sort) {
      if (sorts.size >= MAX_SORTS) return null;
      const outline = form.outline.concat(
        ...borne.map((piece) => moved(piece.form!.outline, piece.x - x, piece.y - y)),
      );
      const looks = new Likeness(outline, form.advance, form.unit);
      const claims = pieces.length > 0 ? [] : form.claims;
      sort = { form, outline, looks, claims, pieces, uses: new Map(), words: [], kind: 'signs' };
      sorts.set(key, sort);
    }
    sort.uses.set(glyph, (sort.uses.get(glyph) ?? 0) + 1);
    return sort;
  }

  function add(all: readonly Placed[]): void {
    const letters = all.filter((placed) => !rides(placed)).sort((a, b) => a.x - b.x);
    const borne = new Map<Placed, Placed[]>();
    all.forEach((placed, index) => {
      const rider = rides(placed) && riders.get(placed.form!);
      if (!rider) return;
      const { top, bottom } = placed.glyph.ink;
      rider.under += Math.sign(UNDER - placed.y - (top + bottom) / 2);
      if (!rider.isPiece) return;
      const spanOf = (at: number): [number, number] | null =>
        all[at] && !rides(all[at]) ? [all[at].x, all[at].x + all[at].glyph.width] : null;
      const bearer = all[bearerOf(index, middleOf(placed), spanOf) ?? -1];
      if (bearer)
        borne.set(
          bearer,
          [...(borne.get(bearer) ?? []), placed].sort((a, b) => middleOf(a) - middleOf(b)),
        );
    });
    const word = letters.map((placed) => ({ sort: sortOf(placed, borne.get(placed)), placed }));
    if (!word.some(({ sort }) => sort && sort.words.length < WORDS_PER_SORT)) return;
    const key = word
      .map(({ sort, placed }) => (sort ? `${sort.form.id}.${sort.pieces[0]?.id}` : placed.glyph.claim))
      .join();
    const isNew = !seen.has(key);
    seen.add(key);
    for (const sort of new Set(word.map((each) => each.sort)))
      if (sort && sort.words.length < (isNew ? WORDS_PER_SORT : 1)) sort.words.push(word);
  }

  for (const page of census.pages) visitWords(page, forms, rides, add);
  return { sorts: [...sorts.values()], riders };
}

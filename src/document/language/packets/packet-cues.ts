/** The types that are discovered where none are configured. A document refers to those after it, and seldom before. */
export const DOCUMENT_TYPES = [
  'credit_note',
  'invoice',
  'delivery_note',
  'purchase_order',
  'bank_statement',
  'contract',
  'form',
  'report',
  'letter',
  'other',
] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

/** Separated by commas. Case and accents never count. A leading `*` also matches the end of a compound word. */
type Phrases = string;

/** What the documents of one language say of where they start and end, and of what they are. */
export interface PacketCues {
  /** `titles` name a type. `marks` are usual in its text. */
  readonly types: Readonly<Record<DocumentType, { readonly titles: Phrases; readonly marks: Phrases }>>;
  /** The two words of "page 2 of 3". */
  readonly page: Phrases;
  readonly of: Phrases;
  /** Between a title and its identifier. */
  readonly number: Phrases;
  /** Between a title and its date. */
  readonly dated: Phrases;
  /** What a first page has: its date, its parties, a greeting. Each group counts once. */
  readonly openings: readonly Phrases[];
  /** The sum that ends a document. */
  readonly totals: Phrases;
  readonly farewells: Phrases;
  /** At the foot of a page that goes on, or the head of the next. */
  readonly continued: Phrases;
  /** All that a blank page, or a separator sheet, says. */
  readonly blank: Phrases;
  readonly separator: Phrases;
  /** Words for a separator sheet that also name a thing, and so may be the caption of a picture. */
  readonly bareSeparator?: Phrases;
  /** What such a notice is padded with: "This page is ...", "Do not remove". */
  readonly noticePadding: Phrases;
}

export const DOCUMENT_KINDS = [
  'invoice',
  'creditNote',
  'receipt',
  'order',
  'deliveryNote',
  'quote',
  'contract',
] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** What a label can stand for, with the sort of value that follows it. */
export const FIELD_SORTS = {
  number: 'identifier',
  reference: 'identifier',
  customerNumber: 'identifier',
  supplierNumber: 'identifier',
  taxId: 'identifier',
  iban: 'identifier',
  account: 'identifier',
  phone: 'text',
  email: 'text',
  seller: 'text',
  buyer: 'text',
  shipTo: 'text',
  paymentTerms: 'text',
  paymentMethod: 'text',
  subject: 'text',
  date: 'date',
  dueDate: 'date',
  deliveryDate: 'date',
  startDate: 'date',
  endDate: 'date',
  printDate: 'date',
  total: 'amount',
  amountDue: 'amount',
  netTotal: 'amount',
  tax: 'amount',
  discount: 'amount',
  charge: 'amount',
  paid: 'amount',
  carried: 'amount',
  currency: 'currency',
} as const;
export type Field = keyof typeof FIELD_SORTS;

/** What a column of line items can hold. `amount` is a line's total where its heading says nothing of tax. */
export const HEADING_SORTS = {
  position: 'identifier',
  code: 'identifier',
  description: 'text',
  unit: 'text',
  date: 'date',
  quantity: 'amount',
  price: 'amount',
  discount: 'amount',
  tax: 'amount',
  amount: 'amount',
  netAmount: 'amount',
  grossAmount: 'amount',
} as const;
export type Heading = keyof typeof HEADING_SORTS;

/**
 * The words of business documents in one language. Phrases are divided by commas; `{a|b|}` stands for each of its
 * choices; `~` marks a phrase that says little by itself. Case, accents, spaces and punctuation do not count.
 */
export interface FieldVocabulary {
  readonly tag: string;
  /** Locales whose month names the language's writers use. */
  readonly locales: readonly string[];
  /** Left out of every phrase and label. */
  readonly fillers: string;
  /** Spellings of "number". Each is written `#` in a phrase. */
  readonly numberWords: string;
  readonly dateWord: string;
  /** Join a document's number, or a town, to the date. */
  readonly dated: string;
  /** Each also makes the labels of its number and its date. */
  readonly kinds: Readonly<Record<DocumentKind, string>>;
  readonly fields: Readonly<Record<Field, string>>;
  readonly headings: Readonly<Record<Heading, string>>;
  readonly yes: string;
  readonly no: string;
}

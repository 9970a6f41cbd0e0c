import type { Labelled } from '../label.ts';

/** Something on a page that looks like a heading, with its label and title put together. */
export interface Heading extends Labelled {
  /** Physical and one-based. */
  readonly page: number;
  readonly top: number;
  /** Label and title, as printed. */
  readonly text: string;
  /** Its title was set apart from its label, so the two may not belong together. */
  readonly titleApart: boolean;
  /** The line that follows it, which names it where its own words are a formula such as "I learn to:". */
  readonly sequel: string;
  /** Of its title, in multiples of the body text's size. */
  readonly size: number;
  /** Of the line that holds its label, likewise. */
  readonly labelSize: number;
  /** Its size is OCR's estimate. */
  readonly measured: boolean;
  readonly bold: boolean;
  readonly colour: number;
  /** Set off from the body text by size, weight or capitals. */
  readonly standsOut: boolean;
  /** Next to no text stands above it. */
  readonly opensPage: boolean;
  /** It heads a second column, or the second page of a spread: the text beside it comes before it. */
  readonly followsColumn: boolean;
  /** Next to no text shares its page. */
  readonly fillsPage: boolean;
  /** Its words cannot be trusted. */
  readonly garbled: boolean;
}

export const inPageOrder = (a: { page: number; top: number }, b: { page: number; top: number }): number =>
  a.page - b.page || a.top - b.top;

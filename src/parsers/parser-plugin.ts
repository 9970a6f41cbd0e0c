import type { ParsedDocument } from '../document/block.ts';
import type { Page } from '../document/page.ts';
import type { PageSource } from '../document/page-source.ts';
import type { Hidden } from './hidden.ts';

export interface ParseInput {
  readonly bytes: Uint8Array;
  readonly name: string | null;
  /** As the caller declared it, with any parameters. */
  readonly contentType?: string | null;
  /** The encoding of a text file, where the caller names it. */
  readonly charset?: string | null;
  readonly password?: string;
  /** Also read what the file hides from its reader: sheets, rows, columns, slides, shapes and text. */
  readonly includeHidden?: boolean | null;
}

export type Metadata = Omit<ParsedDocument, 'blocks'>;

/** The work that a plugin leaves to whoever runs it, who may spread it over threads. It is all about the one input. */
export interface ParseContext {
  openPdf(): Promise<{ readonly source: PageSource; readonly metadata: Metadata }>;
  /** The text of the input, an image, as a page. */
  recogniseImage(): Promise<Page>;
}

/** What the gateway adds to the context. */
export interface Visibility {
  readonly hidden: Hidden;
}

export type Parse = (input: ParseInput, context: ParseContext & Visibility) => ParsedDocument | Promise<ParsedDocument>;

/** A format. Its module imports no library: `load` does, on first use. */
export interface ParserPlugin {
  readonly id: string;
  /** What such a file is, as an error message puts it: "a PDF". */
  readonly description: string;
  /** Each extension, in lower case, with its content types, the usual one first. */
  readonly formats: Readonly<Record<string, readonly [string, ...string[]]>>;
  /** Whether the bytes look like this format, told without parsing them. Less will do where the file `claimed` to be. */
  recognises(bytes: Buffer, claimed: boolean): boolean;
  /** The plugins whose files programs save under this one's extensions on purpose, as Word does RTF under `.doc`. */
  readonly aliases?: readonly string[];
  load(): Promise<Parse>;
}

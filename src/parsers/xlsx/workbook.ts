import type { Part } from '../ooxml/office-package.ts';
import type { Sheet } from '../sheets/sheet.ts';

/** XLSX and XLSB are the same package, with its parts in XML or in binary records. */
export interface Workbook {
  /** In order, each with the id of its relationship. */
  readonly sheets: readonly {
    readonly name: string | undefined;
    readonly id: string | undefined;
    readonly isHidden: boolean;
  }[];
  read(part: Part, into: Sheet): void;
}

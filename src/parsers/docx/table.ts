import type { Block } from '../../document/block.ts';
import { tableOf } from '../blocks/table.ts';
import { attribute, child, descendants, type XmlElement } from '../containers/xml.ts';
import { isOn } from '../ooxml/office-package.ts';
import { integerAt, isSet, valueAt } from './styles.ts';

const FIRST_ROW = 0x20;

export function tableBlocks(table: XmlElement, readCell: (cell: XmlElement) => Block[]): Block[] {
  const look = child(table, 'tblPr', 'tblLook');
  const hasHeader = isOn(attribute(look, 'firstRow')) || (Number.parseInt(valueAt(look) ?? '0', 16) & FIRST_ROW) !== 0;
  const rows = descendants(table, 'tr').filter((row) => !child(row, 'trPr', 'del'));
  return tableOf(
    rows.map((row, i) => {
      let next = integerAt(row, 'trPr', 'gridBefore') ?? 0;
      const cells = descendants(row, 'tc').map((cell) => {
        const column = next;
        next += Math.max(integerAt(cell, 'tcPr', 'gridSpan') ?? 1, 1);
        return { column, blocks: child(cell, 'tcPr', 'cellDel') ? [] : readCell(cell) };
      });
      return { isHeader: (hasHeader && i === 0) || isSet(child(row, 'trPr', 'tblHeader')), cells };
    }),
  );
}

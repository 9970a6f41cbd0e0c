import type { Block } from '../../document/block.ts';
import type { Box } from '../../document/box.ts';
import { groupBy } from '../../document/collections.ts';
import { listItem } from '../blocks/flow.ts';
import { imageBlock } from '../blocks/image.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type PlacedCell, tableOf } from '../blocks/table.ts';
import {
  attribute,
  child,
  descendants,
  elements,
  integerAttribute,
  textIn,
  type XmlElement,
} from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { checkLimit } from '../limits.ts';
import { showNumber } from '../sheets/number-format.ts';
import { isOn, type Part } from './office-package.ts';

/** A picture, from the element that holds its description. */
export const pictureBlock = (properties: XmlElement | undefined, entry?: string, crop?: Box): Block =>
  imageBlock({ alt: attribute(properties, 'descr'), title: attribute(properties, 'title'), entry, crop });

/** Whether a shape, a picture, a frame or a group is switched off in the selection pane. */
export function isHiddenShape(shape: XmlElement): boolean {
  const own = elements(shape).find(({ name }) => name.startsWith('nv')) ?? shape;
  const properties = child(own, 'cNvPr') ?? child(shape, 'docPr');
  // Excel hides its copy of a form's control, and draws the control.
  return isOn(attribute(properties, 'hidden')) && descendants(properties, 'compatExt').length === 0;
}

/** The text of a drawing's paragraphs, a line each. */
export const drawingText = (element: XmlElement | undefined): string =>
  descendants(element, 'p')
    .map((paragraph) => descendants(paragraph, 't').map(textIn).join(''))
    .join('\n');

/** What a chart or a SmartArt diagram says; undefined for any other graphic. */
export function graphicBlocks(graphicData: XmlElement | undefined, part: Part, hidden: Hidden): Block[] | undefined {
  const [chart, diagram] = [child(graphicData, 'chart'), child(graphicData, 'relIds')];
  if (chart) return chartBlocks(part.byId(attribute(chart, 'id'))?.xml(), hidden);
  return diagram && diagramBlocks(part.byId(attribute(diagram, 'dm'))?.xml());
}

/** Its title, and the figures that it caches: a row for each category and a column for each series. */
function chartBlocks(chart: XmlElement | undefined, hidden: Hidden): Block[] {
  // A series that the chart's filter hides moves into an extension.
  const filtered = new Set(descendants(chart, 'extLst').flatMap((list) => descendants(list, 'ser')));
  const series = descendants(chart, 'ser').filter((one) => !(filtered.has(one) && hidden.leavesOut('columns')));
  const rows = new Map<number, PlacedCell[]>();
  const addColumn = (column: number, data: XmlElement | undefined): void => {
    const format = textIn(descendants(data, 'formatCode')[0]);
    for (const point of descendants(descendants(data, 'lvl')[0] ?? data, 'pt')) {
      const [index, value] = [integerAttribute(point, 'idx') ?? 0, textIn(child(point, 'v'))];
      const shown = format && value && Number.isFinite(Number(value)) ? showNumber(Number(value), format) : value;
      if (!rows.has(index)) rows.set(index, []);
      rows.get(index)?.push({ column, blocks: textBlocks(shown) });
    }
  };
  addColumn(-1, child(series[0], 'cat') ?? child(series[0], 'xVal'));
  for (const [column, one] of series.entries()) addColumn(column, child(one, 'val') ?? child(one, 'yVal'));
  const names = series.map((one, column) => ({
    column,
    blocks: textBlocks(textIn(descendants(child(one, 'tx'), 'v')[0])),
  }));
  const body = [...rows].sort(([a], [b]) => a - b).map(([, cells]) => ({ isHeader: false, cells }));
  return [
    ...textBlocks(drawingText(child(chart, 'chart', 'title'))),
    ...tableOf([{ isHeader: true, cells: names }, ...body]),
  ];
}

/** Its nodes as the nested list that the author typed. */
function diagramBlocks(model: XmlElement | undefined): Block[] {
  const points = elements(child(model, 'ptLst'));
  const texts = new Map(points.map((point) => [attribute(point, 'modelId'), drawingText(child(point, 't'))]));
  const order = (link: XmlElement): number => integerAttribute(link, 'srcOrd') ?? 0;
  const links = elements(child(model, 'cxnLst')).filter((link) => (attribute(link, 'type') ?? 'parOf') === 'parOf');
  const children = groupBy(
    links.sort((a, b) => order(a) - order(b)),
    (link) => attribute(link, 'srcId'),
  );
  const below = (id: string | undefined, level: number): Block[] => {
    checkLimit('nesting', level);
    const ids = children.get(id)?.map((link) => attribute(link, 'destId')) ?? [];
    children.delete(id);
    return ids.flatMap((id) => [
      ...listItem({ level, ordered: false }, textBlocks(texts.get(id) ?? '')),
      ...below(id, level + 1),
    ]);
  };
  const root = points.find((point) => attribute(point, 'type') === 'doc');
  return below(attribute(root, 'modelId'), 0);
}

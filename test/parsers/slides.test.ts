import { expect, test } from 'vitest';
import { buildPptx, graphicFrame, line, part, shape } from '../builders/office.ts';
import { buildPpt, tableShape, textShape } from '../builders/powerpoint-97.ts';
import { markdownLines } from '../support/parse.ts';

const lines = (...pptx: Parameters<typeof buildPptx>) => markdownLines('pptx', buildPptx(...pptx));

test("slides come in the presentation's order, title first, with their notes and a break between them", async () => {
  const first = {
    shapes: `<p:grpSp>${shape(line('Grouped'))}</p:grpSp>${shape(line('One'), 'type="title"')}${shape(line('1'), 'type="sldNum"')}`,
    notes: line('Say this'),
  };
  expect(await lines([first, { shapes: shape(line('Two'), 'type="ctrTitle"') }])).toEqual([
    '## One',
    'Grouped',
    '> Say this',
    '***',
    '## Two',
  ]);
});

test('bullets are inherited from the master, unless the layout or the paragraph says otherwise', async () => {
  const numbered = '<a:pPr lvl="1"><a:buAutoNum type="arabicPeriod"/></a:pPr>';
  const shapes =
    shape(
      line('a') + line('b', numbered) + line('c', numbered) + line('plain', '<a:pPr><a:buNone/></a:pPr>'),
      'idx="1"',
    ) + shape(line('caption'), 'type="body" idx="2"');
  expect(await lines([{ shapes }])).toEqual(['- a', '  1. b', '  2. c', 'plain', 'caption']);
});

test('a table keeps the columns of merged cells', async () => {
  const cell = (text: string, attributes = '') => `<a:tc ${attributes}><a:txBody>${line(text)}</a:txBody></a:tc>`;
  const table = `<a:tbl><a:tblPr firstRow="1"/><a:tr>${cell('wide', 'gridSpan="2"')}${cell('covered', 'hMerge="1"')}</a:tr><a:tr>${cell('a')}${cell('b')}</a:tr></a:tbl>`;
  expect(await lines([{ shapes: graphicFrame(table) }])).toEqual(['| wide |  |', '| --- | --- |', '| a | b |']);
});

test('a chart gives its title and figures, and a diagram its nested list', async () => {
  const point = (value: string) => `<c:pt idx="0"><c:v>${value}</c:v></c:pt>`;
  const series = `<c:ser><c:tx>${point('Share')}</c:tx><c:cat>${point('Niger')}</c:cat><c:val><c:formatCode>0%</c:formatCode>${point('0.25')}</c:val></c:ser>`;
  const entries = {
    'ppt/chart.xml': part('c:chartSpace', `<c:chart><c:title>${line('Water')}</c:title>${series}</c:chart>`),
    'ppt/data.xml': part(
      'dataModel',
      `<ptLst><pt modelId="0" type="doc"/><pt modelId="2"><t>${line('Child')}</t></pt><pt modelId="1"><t>${line('Parent')}</t></pt></ptLst>
      <cxnLst><cxn srcId="0" destId="1"/><cxn srcId="1" destId="2"/></cxnLst>`,
    ),
  };
  const shapes = graphicFrame('<c:chart r:id="chart"/>') + graphicFrame('<relIds r:dm="data"/>');
  expect(
    await lines(
      [{ shapes, related: { chart: ['chart', '../chart.xml'], data: ['diagramData', '../data.xml'] } }],
      entries,
    ),
  ).toEqual(['Water', '|  | Share |', '| --- | --- |', '| Niger | 25% |', '- Parent', '  - Child']);
});

test('a PowerPoint 97 file gives titles, nested bullets, tables and notes, and not the slides that it once had', async () => {
  const slides = [
    {
      shapes: [textShape('body', 'a', '\tb'), textShape('title', 'الأنهار'), textShape('other', 'Label')],
      notes: 'Say this',
    },
    {
      shapes: [
        tableShape([
          ['a', 'b'],
          ['c', 'd'],
        ]),
      ],
    },
  ];
  expect(await markdownLines('ppt', buildPpt(slides))).toEqual([
    '## الأنهار',
    '- a',
    '  - b',
    'Label',
    '> Say this',
    '***',
    '|  |  |',
    '| --- | --- |',
    '| a | b |',
    '| c | d |',
  ]);
});

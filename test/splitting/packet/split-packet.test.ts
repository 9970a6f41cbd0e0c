import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Page } from '../../../src/document/page.ts';
import { pagesIn } from '../../../src/document/span.ts';
import { packetOptionsSchema } from '../../../src/splitting/packet/packet-options.ts';
import { splitPacket } from '../../../src/splitting/packet/split-packet.ts';
import { buildPdf, type PageSpec } from '../../builders/pdf.ts';
import { pagesOf } from '../../builders/read-pdf.ts';

const splitPages = (pages: Page[], options = {}) =>
  splitPacket(
    {
      pageCount: pages.length,
      read: async () => pages,
      recognise: async (requests) => requests.map(({ page }) => pages[page - 1]),
    },
    packetOptionsSchema.parse({ sectionTypes: [], ...options }),
  );

async function split(specs: PageSpec[], options = {}) {
  const result = await splitPages(await pagesOf(await buildPdf({ pages: specs })), options);
  const cuts = result.sections.map(
    ({ label, spans }) => `${label} ${spans.map((span) => `${span.pageStart}-${span.pageEnd}`).join()}`,
  );
  return { ...result, cuts, flagged: result.sections.map(({ needsReview }) => needsReview) };
}

const title = (text: string, y = 100) => ({ text, y, size: 22, bold: true });
const foot = (text: string) => ({ text, y: 810, size: 9 });
const page = (...texts: NonNullable<PageSpec['texts']>): PageSpec => ({ texts });

const heading = (number: string, y = 100) => [
  title('Invoice', y),
  `Invoice number: ${number}`,
  'Date: 3 March 2027',
  'Bill to: Sample Stores',
];
const ITEMS = ['Ledger paper 12.00', 'Blue ink 4.50', 'Envelopes 3.50'];
const invoice = (number: string) => page(...heading(number), ...ITEMS, 'Total 20.00');
const PROSE = 'The tenant shall keep the rooms clean and in good repair, and the parties shall';
const SEPARATOR = page({ text: 'SEPARATOR SHEET', y: 400, size: 30 });

describe('boundaries', () => {
  it('a change of identifier parts documents of one template', async () => {
    const { cuts, flagged, sections } = await split([invoice('A-1001'), invoice('A-1002'), invoice('A-1003')]);
    expect(cuts).toEqual(['invoice 1-1', 'invoice 2-2', 'invoice 3-3']);
    expect(flagged).not.toContain(true);
    expect(sections[1]).toMatchObject({
      identifier: 'A-1002',
      reasons: [expect.any(String), expect.stringContaining('its number is A-1002, not A-1001')],
    });
  });

  it('an identifier that is printed only in a running head parts documents', async () => {
    const sheet = (number: string) =>
      page({ text: `Invoice number: ${number}`, y: 30, size: 9 }, title('Invoice'), ...ITEMS);
    const { cuts, sections } = await split(['A-1001', 'A-1001', 'A-1001', 'A-1002', 'A-1002'].map(sheet));
    expect(cuts).toEqual(['invoice 1-3', 'invoice 4-5']);
    expect(sections.map(({ identifier }) => identifier)).toEqual(['A-1001', 'A-1002']);
  });

  it('a page that repeats the title and the identifier goes on with its document', async () => {
    const pages = [page(...heading('A-1001'), ...ITEMS), page(...heading('A-1001'), 'Total 20.00'), invoice('A-1002')];
    expect((await split(pages)).cuts).toEqual(['invoice 1-2', 'invoice 3-3']);
  });

  it.each([
    ['Invoice', (n: number) => `Page ${n} of 2`],
    ['Facture', (n: number) => `Page ${n} sur 2`],
    ['Schlussrechnung', (n: number) => `Seite ${n} von 2`],
    ['فاتورة ضريبية', (n: number) => `صفحة ${'٠١٢'[n]} من ٢`],
  ])('counters alone part two copies of "%s"', async (name, counter) => {
    const pages = [1, 2, 1, 2].map((n) => page(title(name), foot(counter(n))));
    const { cuts, flagged } = await split(pages);
    expect([cuts, flagged]).toEqual([
      ['invoice 1-2', 'invoice 3-4'],
      [false, false],
    ]);
  });

  it('text that runs on keeps a contract whole', async () => {
    const pages = [
      page(title('Lease Agreement'), PROSE),
      page('meet each year to agree on the rent for the year that follows.'),
      invoice('A-1001'),
    ];
    expect((await split(pages)).cuts).toEqual(['contract 1-2', 'invoice 3-3']);
  });

  it('separator sheets part documents and make no section, and a blank back stays with its front', async () => {
    const { cuts, skippedPages } = await split([
      {},
      page(PROSE),
      SEPARATOR,
      {},
      SEPARATOR,
      page(PROSE),
      {},
      invoice('A-1001'),
      SEPARATOR,
    ]);
    expect(cuts.map((cut) => cut.split(' ')[1])).toEqual(['2-2', '6-7', '8-8']);
    expect(skippedPages).toEqual([1, 3, 4, 5, 9]);
  });

  const DRAWING = { images: [{ box: { left: 100, top: 200, right: 400, bottom: 400 } }] };

  it.each<[string, PageSpec]>([
    ['mentions a separator', page('Replace the oil separator.')],
    ['names a separator', page(title('Oil separator'))],
    ['names one in French', page('Séparateur à graisse')],
    ['mentions a blank page', page('Sign the blank page overleaf.')],
    ['has words beside its notice', page('This page is intentionally left blank', 'Approved by the board')],
    ['has two letters', page('OK')],
    ['is a drawing under the word', { ...page('Separator'), ...DRAWING }],
    ['is a drawing with a page number', { ...page(foot('7')), ...DRAWING }],
  ])('a page that %s is in a section, wherever it stands', async (_, own) => {
    const { skippedPages } = await split([own, invoice('A-1001'), own, SEPARATOR, own]);
    expect(skippedPages).toEqual([4]);
  });

  it.each([
    'Separator',
    'This is a document separator sheet. Do not remove.',
    'PATCH T',
    'Trennblatt',
    'Feuille de séparation',
  ])('a sheet that says only "%s" is a separator', async (notice) => {
    expect((await split([page(PROSE), page(notice), page(PROSE)])).skippedPages).toEqual([2]);
  });

  it('a blank back under a letterhead stays with its front', async () => {
    const back = page(title('Sample Stores'), 'This page is intentionally left blank');
    expect((await split([invoice('A-1001'), back, invoice('A-1002')])).cuts).toEqual(['invoice 1-2', 'invoice 3-3']);
  });

  it('a separator sheet with other words on it is kept, and flags its section', async () => {
    const sheet = page(title('Separator sheet'), 'Pay these first');
    const { sections, skippedPages } = await split([invoice('A-1001'), sheet, invoice('A-1002')]);
    expect(skippedPages).toEqual([]);
    expect(sections.find(({ spans }) => pagesIn(spans).includes(2))).toMatchObject({
      needsReview: true,
      reasons: expect.arrayContaining([expect.stringContaining('Page 2 may be a separator sheet')]),
    });
    expect(sections.at(-1)?.spans).toMatchObject([{ pageStart: 3 }]);
  });

  it('a document that another interrupts has spans that lie apart', async () => {
    const pages = [
      page(...heading('A-1001'), foot('Page 1 of 2')),
      page(title('Delivery Note'), 'Date: 3 March 2027', foot('Page 1 of 1')),
      page('Total 20.00', foot('Page 2 of 2')),
    ];
    expect((await split(pages)).cuts).toEqual(['invoice 1-1,3-3', 'delivery_note 2-2']);
  });

  it('two documents on one page share it at the second title', async () => {
    const { sections } = await split([
      page(...heading('A-1001'), 'Total 20.00', ...heading('A-1002', 450), 'Total 35.00'),
    ]);
    expect(sections.map(({ identifier }) => identifier)).toEqual(['A-1001', 'A-1002']);
    const [[above], [below]] = sections.map(({ spans }) => spans);
    expect([above.yStart, above.yEnd, below.yEnd]).toEqual([null, below.yStart, null]);
    expect(below.yStart).toBeCloseTo(432, -1.5);
  });

  it('the terms at the foot of an invoice are part of it', async () => {
    const pages = [
      page(...heading('A-1001'), 'Total 20.00', title('Terms and Conditions', 450), PROSE, PROSE, PROSE, PROSE),
    ];
    expect((await split(pages)).cuts).toEqual(['invoice 1-1']);
  });
});

describe('flags', () => {
  it('a document that lacks pages by its own counter is flagged', async () => {
    const { sections } = await split([
      page(...heading('A-1001'), foot('Page 1 of 3')),
      page(...heading('A-1002'), foot('Page 1 of 1')),
    ]);
    expect(sections.map(({ needsReview }) => needsReview)).toEqual([true, false]);
    expect(sections[0].reasons).toContain('Its counter says 3 pages, and it has 1.');
  });

  it('a page of which only a stamp was read flags its section', async () => {
    const specs = [page(...heading('A-1001'), foot('Page 1 of 2')), page(foot('Page 2 of 2'))];
    const [first, second] = await pagesOf(await buildPdf({ pages: specs }));
    const { sections } = await splitPages([first, { ...second, textLayer: 'missing', origin: 'none' }]);
    expect(sections).toMatchObject([
      { needsReview: true, reasons: expect.arrayContaining(['Page 2 could not be read.']) },
    ]);
  });

  it('a page that cannot be read flags its section', async () => {
    const photograph = { images: [{ box: { left: 0, top: 0, right: 595, bottom: 842 } }] };
    const { flagged, unreadPages } = await split([invoice('A-1001'), photograph]);
    expect([flagged, unreadPages]).toEqual([[true], [2]]);
  });
});

describe('types', () => {
  it.each([
    ['credit_note', 'Avoir n° 77', 'Facture n° 12 du 01/02/2027'],
    ['delivery_note', 'LIEFERSCHEIN', 'Bestellung: 4711'],
    ['invoice', 'I N V O I C E', 'Purchase order: 4711'],
    ['purchase_order', 'أمر شراء', 'التاريخ: 2027/02/01'],
    ['other', 'Garden notes', 'The roses came early.'],
  ])('%s is told from the title "%s", not from the line "%s"', async (label, name, line) => {
    expect((await split([page(title(name), line, 'Sample Stores, Exampleton')])).cuts).toEqual([`${label} 1-1`]);
  });

  it('with types configured, a document of none of them is other, whatever it quotes', async () => {
    const sectionTypes = [
      { name: 'purchase_order' },
      { name: 'inspection', cues: ['checked on arrival'], identifier: 'Lot' },
    ];
    const lot = (number: string) =>
      page('Goods checked on arrival', `Lot: ${number}`, 'Date: 3 March 2027', foot('Page 1 of 1'));
    const { cuts, sections } = await split(
      [page(...heading('A-1001'), 'Purchase order: 4711', ...ITEMS), lot('L-7'), lot('L-8')],
      { sectionTypes },
    );
    expect(cuts).toEqual(['other 1-1', 'inspection 2-2', 'inspection 3-3']);
    expect(sections.slice(1).map(({ identifier }) => identifier)).toEqual(['L-7', 'L-8']);
  });

  it('a page under a heading of its own is not of the type whose number it quotes', async () => {
    const schedule = page(title('Delivery Schedule'), { text: 'Order number: PO-4711', bold: true }, ...ITEMS);
    expect((await split([schedule], { sectionTypes: [{ name: 'purchase_order' }] })).cuts).toEqual(['other 1-1']);
    expect((await split([schedule])).cuts).toEqual(['other 1-1']);
  });

  it('an invoice without a title is known by its wording, under a large letterhead too', async () => {
    const untitled = page(title('Sample Stationers'), ...heading('A-1001').slice(1), ...ITEMS, 'Amount due 20.00');
    expect((await split([untitled])).cuts).toEqual(['invoice 1-1']);
  });

  it('fixed ranges are labelled and never flagged', async () => {
    const { cuts, flagged } = await split([invoice('A-1001'), invoice('A-1002'), {}], { pagesPerPart: 2 });
    expect([cuts, flagged]).toEqual([
      ['invoice 1-2', 'other 3-3'],
      [false, false],
    ]);
  });
});

it('in any order of pages, each is in exactly one section or is skipped', async () => {
  const specs = [
    invoice('A-1001'),
    invoice('A-1002'),
    page(PROSE),
    {},
    SEPARATOR,
    ...[1, 2, 3].map((n) => page(PROSE, foot(`Page ${n} of 3`))),
  ];
  const stock = await pagesOf(await buildPdf({ pages: specs }));
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...stock), { minLength: 1, maxLength: 12 }),
    async (drawn) => {
      const { sections, skippedPages } = await splitPages(drawn.map((one, i) => ({ ...one, number: i + 1 })));
      const placed = [...sections.flatMap(({ spans }) => pagesIn(spans)), ...skippedPages];
      expect(placed.sort((a, b) => a - b)).toEqual(drawn.map((_, i) => i + 1));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

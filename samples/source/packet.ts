import type { PageSpec, PdfSpec } from '../../test/builders/pdf.ts';
import type { TextSpec } from '../../test/builders/typesetter.ts';

const [LEFT, RIGHT] = [56, 539];
const INK = 0x16384f;
const GREY = 0x66727c;

export interface Order {
  readonly number: string;
  readonly date: string;
  /** A code, a description, a quantity and a unit price. */
  readonly items: readonly (readonly [string, string, number, number])[];
}

export const ORDERS: readonly [Order, Order] = [
  {
    number: 'PO-2027-0041',
    date: '12 January 2027',
    items: [
      ['00412', 'Oak worktop, 3 m', 4, 189.5],
      ['00977', 'Brass hinge, pair', 60, 3.2],
      ['01530', 'Drawer runner, 450 mm', 24, 11.75],
      ['02208', 'Wood glue, 5 litres', 2, 27.9],
      ['03114', 'Birch plywood sheet', 18, 42],
    ],
  },
  {
    number: 'PO-2027-0042',
    date: '14 January 2027',
    items: [
      ['04001', 'Walnut veneer roll', 6, 64.25],
      ['04550', 'Cabinet handle, steel', 40, 5.6],
      ['05120', 'Danish oil, 1 litre', 12, 14.5],
    ],
  },
];

const DELIVERIES = [
  ['PO-2027-0041', '1 February 2027', 'Main workshop', '3'],
  ['PO-2027-0041', '15 February 2027', 'Finishing shop', '1'],
  ['PO-2027-0042', '22 February 2027', 'Main workshop', '2'],
];

const CLAUSES = [
  [
    'Scope',
    'These terms apply to every order in this packet, and the parties shall',
    'agree any change to them in writing before it takes effect.',
  ],
  [
    'Delivery',
    'The supplier shall deliver on the days in the schedule, and shall give',
    'notice of any delay as soon as it is known.',
  ],
  ['Payment', 'The buyer shall pay within thirty days of a correct invoice that quotes', 'the number of the order.'],
  [
    'Returns',
    'Goods that are damaged or not as ordered may be returned within ten',
    'working days at the cost of the supplier.',
  ],
];

const money = (amount: number): string => amount.toLocaleString('en', { minimumFractionDigits: 2 });
const totalOf = ({ items }: Order): number => items.reduce((sum, [, , quantity, price]) => sum + quantity * price, 0);

const line = (text: string, y: number, more: Partial<TextSpec> = {}): TextSpec => ({
  text,
  x: LEFT,
  y,
  size: 10,
  ...more,
});
const across = (y: number): NonNullable<PageSpec['rules']>[number] => ({ left: LEFT, right: RIGHT, top: y, bottom: y });

/** The pages of one document, each with the letterhead and its count. */
const documentOf = (title: string, pages: readonly (readonly TextSpec[])[]): PageSpec[] =>
  pages.map((texts, i) => ({
    texts: [
      line('Example Joinery Ltd', 48, { size: 13, bold: true, colour: INK }),
      line('1 Sample Road, Exampleton', 48, { x: RIGHT, align: 'right', size: 9, colour: GREY }),
      ...(i === 0 ? [line(title, 112, { size: 22, bold: true, colour: INK })] : []),
      ...texts,
      line(`Page ${i + 1} of ${pages.length}`, 800, { x: RIGHT, align: 'right', size: 9, colour: GREY }),
    ],
    rules: [across(58), across(786)],
  }));

/** Columns from the third on are set flush right, at their `edges`. */
const tableOf = (
  top: number,
  edges: readonly number[],
  rows: readonly (readonly string[])[],
  flushFrom = 2,
): TextSpec[] =>
  rows.flatMap((cells, row) =>
    cells.map((text, i) =>
      line(text, top + 22 * row, { x: edges[i], align: i < flushFrom ? 'left' : 'right', bold: row === 0 }),
    ),
  );

export const purchaseOrder = (order: Order): PageSpec[] =>
  documentOf('Purchase Order', [
    [
      line(`Order number: ${order.number}`, 150),
      line(`Order date: ${order.date}`, 168),
      line('Supplier: Sample Timber Supplies', 186),
      line('Ship to: Main workshop, 1 Sample Road', 204),
      line('Please supply the goods in the attached schedule, on the terms in this packet.', 250),
      line(`Total: EUR ${money(totalOf(order))}`, 296, { bold: true }),
    ],
  ]);

export function itemSchedule(order: Order, itemsPerPage = 3): PageSpec[] {
  const rows = order.items.map(([code, name, quantity, price]) => [
    code,
    name,
    `${quantity}`,
    money(price),
    money(quantity * price),
  ]);
  const pageCount = Math.ceil(rows.length / itemsPerPage);
  const pages = Array.from({ length: pageCount }, (_, i) => {
    const part = rows.slice(i * itemsPerPage, (i + 1) * itemsPerPage);
    const total = [
      line('Total', 222 + 22 * part.length, { x: 450, align: 'right', bold: true }),
      line(money(totalOf(order)), 222 + 22 * part.length, { x: RIGHT, align: 'right', bold: true }),
    ];
    return [
      line(`Order number: ${order.number}`, 150),
      ...tableOf(
        190,
        [LEFT, 120, 370, 450, RIGHT],
        [['Code', 'Description', 'Quantity', 'Unit price', 'Amount'], ...part],
      ),
      ...(i === pageCount - 1 ? total : []),
    ];
  });
  return documentOf('Item Schedule', pages);
}

export const deliverySchedule = (): PageSpec[] =>
  documentOf('Delivery Schedule', [
    tableOf(160, [LEFT, 180, 320, RIGHT], [['Order number', 'Delivery date', 'Site', 'Pallets'], ...DELIVERIES], 3),
  ]);

export const terms = (): PageSpec[] =>
  documentOf(
    'Terms and Conditions',
    [CLAUSES.slice(0, 2), CLAUSES.slice(2)].map((clauses, page) =>
      clauses.flatMap(([heading, ...lines], i) => [
        line(`${2 * page + i + 1}. ${heading}`, 150 + 76 * i, { bold: true }),
        ...lines.map((text, row) => line(text, 168 + 76 * i + 15 * row)),
      ]),
    ),
  );

/** Ten pages: two orders, an item schedule for each, a delivery schedule and shared terms. */
export const SAMPLE_PACKET: PdfSpec = {
  title: 'Two orders with their schedules and terms',
  pages: [
    ...purchaseOrder(ORDERS[0]),
    ...itemSchedule(ORDERS[0], 2),
    ...purchaseOrder(ORDERS[1]),
    ...itemSchedule(ORDERS[1], 2),
    ...deliverySchedule(),
    ...terms(),
  ],
};

import { deliverySchedule, itemSchedule, type Order, purchaseOrder, terms } from '../../samples/source/packet.ts';
import { buildPdf } from '../../test/builders/pdf.ts';
import { cached } from './cached.ts';
import { Writer } from './writer.ts';

const ITEMS_PER_PAGE = 25;

/** `series` keeps the numbers of one packet's orders from those of another, which would be duplicates. */
function ordersOf(series: number, count: number, items: number): Order[] {
  const writer = new Writer(series);
  const item = (): Order['items'][number] => [
    String(10_000 + writer.below(90_000)),
    writer.title(),
    1 + writer.below(40),
    (1 + writer.below(400)) / 4,
  ];
  return Array.from({ length: count }, (_, i) => ({
    number: `PO-${2000 + series}-${String(i + 1).padStart(4, '0')}`,
    date: `${1 + (i % 28)} January 2027`,
    items: Array.from({ length: items }, item),
  }));
}

export const BUNDLE = { pages: 10, sections: 4, items: 60 };

/** Bundles of an order, its item schedule, a delivery schedule and terms, as the sample's setup routes them. */
export const mixedPacket = (series: number, bundles: number): Promise<string> =>
  cached(`packet-${series}-${bundles}.pdf`, () =>
    buildPdf({
      pages: ordersOf(series, bundles, BUNDLE.items).flatMap((order) => [
        ...purchaseOrder(order),
        ...itemSchedule(order, 10),
        ...deliverySchedule(),
        ...terms(),
      ]),
    }),
  );

export const ITEMS_PER_ORDER = 500;

/** Orders with long item schedules. */
export const itemsPacket = (series: number, orders: number): Promise<string> =>
  cached(`items-${series}-${orders}.pdf`, () =>
    buildPdf({
      pages: ordersOf(series, orders, ITEMS_PER_ORDER).flatMap((order) => [
        ...purchaseOrder(order),
        ...itemSchedule(order, ITEMS_PER_PAGE),
      ]),
    }),
  );

/** One document with one long table. */
export const longSchedule = (items: number): Promise<string> =>
  cached(`schedule-${items}.pdf`, () => buildPdf({ pages: itemSchedule(ordersOf(0, 1, items)[0], ITEMS_PER_PAGE) }));

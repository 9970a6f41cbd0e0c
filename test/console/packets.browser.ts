import { expect, test } from 'vitest';
import { itemSchedule, ORDERS, purchaseOrder } from '../../samples/source/packet.ts';
import { packetOf, samplePacket, setUpPackets } from '../support/packets.ts';
import { addFiles, button, expectAccessible, link, submit, textsOf, useConsole } from './browser.ts';

const app = useConsole();

test('the sample packet leads to a row whose value is shown on its page, and can be corrected', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin);
  await button(page, 'Try the sample packet').click();
  await page.getByRole('status').getByText('Ready').waitFor();
  await page
    .getByRole('navigation', { name: 'Sections' })
    .getByRole('button', { name: /Delivery schedule.*deliveries/ })
    .click();
  await link(page, 'deliveries').waitFor();
  await expectAccessible(page);

  await link(page, 'Tables').click();
  await button(page, 'orders').click();
  const { nodes } = await admin.call(
    '{ tables { nodes { name rows { nodes { values sources { column page box { left top } } } } } } }',
  );
  const order = nodes.find(({ name }) => name === 'orders').rows.nodes[1];
  const source = order.sources.find(({ column }) => column === 'total');
  await button(page, order.values.total).click();
  const mark = await page.getByRole('img', { name: 'The value, on its page' }).boundingBox();
  const sheet = await page.getByRole('img', { name: `Page ${source.page}`, exact: true }).boundingBox();
  expect((mark.x - sheet.x) / (mark.y - sheet.y)).toBeCloseTo(source.box.left / source.box.top, 1);
  await expectAccessible(page);

  await button(page, 'Correct value').click();
  await submit(page, { total: '12.34' });
  await button(page, '12.34').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()]);
  expect((await (await download.createReadStream()).toArray()).join('')).toContain('12.34');
});

test('a splitter, a table and a rule made in their editors route a packet, and a person routes the rest', async () => {
  const admin = await app.service.newProject();
  const page = await app.signIn(admin, '/setup');
  await button(page, 'New splitter').click();
  await page.getByLabel('It cuts').selectOption('LOGICAL');
  await button(page, 'Add a section type').click();
  await page.getByLabel('Label', { exact: true }).fill('purchase_order');
  await page.getByLabel('Its number follows').fill('Order number');
  await button(page, 'Add a section type').click();
  await page.getByLabel('Label', { exact: true }).last().fill('item_schedule');
  await submit(page, { Name: 'Suppliers' });
  await button(page, 'New table').click();
  await page.getByLabel('Key', { exact: true }).check();
  await expectAccessible(page);
  await submit(page, { 'Table name': 'orders', Name: 'order_number' });
  await button(page, 'New rule').click();
  await page.getByLabel('Send to').selectOption('orders');
  await submit(page, { Name: 'Orders', 'Section labels': 'purchase_order' });
  await button(page, 'Edit orders').click();
  await submit(page, { About: 'What was ordered' });
  await expectAccessible(page);

  await link(page, 'Library').click();
  await page.getByLabel('What to do with new files').selectOption('Split with Suppliers');
  await addFiles(page, samplePacket());
  await page.getByRole('cell', { name: /to review/ }).waitFor();
  await link(page, 'Tables').click();
  await expect
    .poll(async () => (await page.getByRole('cell', { name: /^PO-/ }).allInnerTexts()).sort())
    .toEqual(['PO-2027-0041', 'PO-2027-0042']);

  const waiting = async () => (await admin.call('{ sectionReviewQueue { totalCount } }')).totalCount;
  const before = await waiting();
  await link(page, 'Review').click();
  await button(page, 'Route').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('t');
  await submit(page);
  await expect.poll(waiting).toBe(before - 1);
});

test('a column that is renamed in its dialog keeps its values, in the queue for review too', async () => {
  const packets = await setUpPackets(await app.service.newProject());
  await packets.process(await packetOf(purchaseOrder(ORDERS[0]), purchaseOrder(ORDERS[1]), purchaseOrder(ORDERS[0])));
  const page = await app.signIn(packets.admin, '/setup');
  await button(page, 'Edit orders').click();
  await page.getByLabel('Name', { exact: true }).first().fill('ours');
  await submit(page);
  await link(page, 'Review').click();
  await page.getByRole('columnheader', { name: 'ours' }).waitFor();
  await page.locator('.rows').getByText(ORDERS[0].number).waitFor();
});

test('a packet is previewed with a splitter, and stores nothing until it is committed', async () => {
  const packets = await setUpPackets(await app.service.newProject());
  const page = await app.signIn(packets.admin);
  await page.getByLabel('What to do with new files').selectOption('Preview first');
  await addFiles(page, samplePacket());
  await button(page, 'As a packet').click();
  await page.getByLabel('Splitter').selectOption('Split with Supplier packets');
  const sections = page.getByRole('navigation', { name: 'Sections' }).getByRole('button');
  await expect.poll(() => textsOf(sections)).toContain('Item schedule 2–4 PO-2027-0041');
  await page.locator('[data-page="3"]').getByRole('button').click();
  await page.getByRole('heading', { name: 'Item schedule PO-2027-0041' }).waitFor();
  await expectAccessible(page);
  expect((await packets.admin.call('{ splitRuns { totalCount } }')).totalCount).toBe(0);

  await button(page, 'Commit and extract').click();
  await page.getByRole('status').getByText('Ready').waitFor();
  expect(await packets.rows('order_items')).toHaveLength(8);
});

test.each([
  { kind: 'with two parents', orders: [ORDERS[1], ORDERS[1]] },
  { kind: 'whose key matches no parent', orders: [ORDERS[0]] },
])('a person picks one parent for all the items of a section $kind', async ({ orders }) => {
  const packets = await setUpPackets(await app.service.newProject());
  const file = await packetOf(...orders.map((order) => purchaseOrder(order)), itemSchedule(ORDERS[1]));
  await packets.process(file, { reviewPolicy: 'HOLD_NONE', parentTimeoutSeconds: 0 });
  const parent = (await packets.untilRows('orders', orders.length)).at(-1);
  await packets.untilRows('order_items', 3, { state: ['HELD'] });

  const page = await app.signIn(packets.admin, `/tables/${packets.tables.order_items}?view=review`);
  await page.locator('.rows td').getByRole('button').first().click();
  await button(page, 'Pick parent').click();
  await page.locator('dialog').getByLabel('order_number').fill('po-');
  const { pages } = await packets.admin.call(`{ row(id: "${parent.id}") { pages { start } } }`);
  await page.getByRole('radio', { name: `Page ${pages[0].start} of` }).check();
  await expectAccessible(page);
  await submit(page);
  expect(await packets.rows('order_items')).toMatchObject(
    Array(3).fill({ parent: { id: parent.id }, values: { order_number: parent.values.order_number } }),
  );
});

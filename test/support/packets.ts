import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { itemSchedule, type Order } from '../../samples/source/packet.ts';
import * as api from '../../src/api/generated/operations.ts';
import type { PageSpan } from '../../src/document/span.ts';
import { buildPdf, type PageSpec } from '../builders/pdf.ts';
import type { TextSpec } from '../builders/typesetter.ts';
import type { TestClient } from './client.ts';
import { fileOf } from './library.ts';
import { eventually, type TestService } from './service.ts';

const sample = (name: string) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));

export const SETUP = JSON.parse(sample('packet-setup.json').toString());

export const samplePacket = () => fileOf(sample('packet.pdf'), 'packet.pdf');

export const packetOf = async (...documents: PageSpec[][]) =>
  fileOf(await buildPdf({ pages: documents.flat() }), 'packet.pdf');

export const reprinted = (pages: PageSpec[], from: string, to: string): PageSpec[] =>
  pages.map((page) => ({
    ...page,
    texts: (page.texts as TextSpec[]).map((spec) => ({ ...spec, text: spec.text.replace(from, to) })),
  }));

/** An order that lists its own items, two to a page. */
export function orderWithItems(order: Order): PageSpec[] {
  const [first, ...rest] = reprinted(itemSchedule(order, 2), 'Item Schedule', 'Purchase Order');
  const facts = [`Order date: ${order.date}`, 'Supplier: Sample Timber Supplies', 'Currency: EUR'];
  const texts = facts.map((text, i) => ({ text, x: 300, y: 136 + 14 * i, size: 10 }));
  return [{ ...first, texts: [...(first.texts ?? []), ...texts] }, ...rest];
}

export type Packets = Awaited<ReturnType<typeof setUpPackets>>;

const TABLE = `query ($id: ID!) {
  table(id: $id) { latestRevision { number rowPer key parent { id } parentColumns columns { id name type } } }
}`;

/** Gives a project the worked example's splitter, tables and rules. */
export async function setUpPackets<Client extends TestClient>(admin: Client, { withChildren = false } = {}) {
  const { sectionTypes } = SETUP;
  const splitter = await admin.call(api.CreateSplitterDocument, { input: { name: 'Supplier packets', sectionTypes } });
  const tables: Record<string, string> = {};
  for (const { parent, ...table } of SETUP.tables) {
    const input = { ...table, parent: parent && { tableId: tables[parent.table], columns: parent.columns } };
    tables[table.name] = (await admin.call(api.CreateTableDocument, { input })).id;
  }
  const rules: Record<string, { id: string; revision: number }> = {};
  for (const { table, ...rule } of SETUP.rules) {
    rules[rule.name] = await admin.call(api.CreateRoutingRuleDocument, {
      input: { ...rule, tableId: tables[table], withChildren },
    });
  }

  async function read(runId: string) {
    const run = await admin.call(api.RunSectionsDocument, { runId });
    return { ...run, sections: run.sections.nodes };
  }

  async function settled(runId: string) {
    for await (const { run } of admin.subscribe(api.IngestionProgressDocument, { runId }))
      if (run.state !== 'RUNNING') break;
    return read(runId);
  }

  const split = (referenceId: string, options: Partial<api.SplitPacketInput> = {}) =>
    admin.call(api.SplitPacketDocument, { input: { referenceId, splitterId: splitter.id, ...options } });

  async function start(file: Blob, options: Partial<api.SplitPacketInput> = {}) {
    const { id: referenceId } = await admin.upload(file);
    return { referenceId, id: (await split(referenceId, options)).id };
  }

  const rows = async (table: string, filter?: api.RowFilter) =>
    (await admin.call(api.TableRowsDocument, { id: tables[table], filter })).rows.nodes;

  /** Saves a table's next revision. `edit` gets its columns as a caller reads them, ids and all. */
  async function editTable(name: string, edit: (table: api.TableInput) => Partial<api.TableInput>) {
    const { number, parent, parentColumns, ...table } = (await admin.call(TABLE, { id: tables[name] })).latestRevision;
    const input = { ...table, name, parent: parent && { tableId: parent.id, columns: parentColumns } };
    await admin.call(api.UpdateTableDocument, {
      id: tables[name],
      revision: number,
      input: { ...input, ...edit(input) },
    });
  }

  return {
    ...{ editTable, admin, tables, rules, read, settled, split, start, rows },
    async process(file: Blob, options: Partial<api.SplitPacketInput> = {}) {
      const { id, referenceId } = await start(file, options);
      return { referenceId, ...(await settled(id)) };
    },
    untilRows: (table: string, count: number, filter?: api.RowFilter) =>
      eventually(async () => {
        const found = await rows(table, filter);
        return found.length === count && found;
      }),
    async rowEvents() {
      const { nodes } = await admin.call('{ events(first: 1000) { nodes { type data } } }');
      return nodes.filter(({ type }) => type.startsWith('row.')).map(({ type, data }) => ({ type, ...data }));
    },
  };
}

/** Runs `hook` after the real engine has extracted each section, with its first page, to hold its result back or fail it. */
export function afterExtract({ services: { engine } }: TestService, hook: (firstPage: number) => unknown) {
  if (vi.isMockFunction(engine.extract)) vi.mocked(engine.extract).mockRestore();
  const extract = engine.extract;
  return vi.spyOn(engine, 'extract').mockImplementation(async (file, request, control) => {
    const extracted = await extract(file, request, control);
    await hook((request.spans as PageSpan[])[0].pageStart);
    return extracted;
  });
}

export const pagesOfSection = ({ pages }: { pages: readonly { start: number; end: number }[] }) =>
  pages.map(({ start, end }) => (start === end ? `${start}` : `${start}-${end}`)).join();

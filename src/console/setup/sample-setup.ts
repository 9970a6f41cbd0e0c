import setup from '../../../samples/packet-setup.json';
import { request } from '../api/request.ts';
import {
  CreateRuleDocument,
  CreateSplitterDocument,
  CreateTableDocument,
  RulesDocument,
  type TableInput,
} from '../generated/operations.ts';
import { readSplitters, readTables } from './use-setup.ts';

const SPLITTER_NAME = 'Sample packet';

/** Makes those of the sample's tables, rules and splitter that the project lacks, and gives the splitter's id. */
export async function setUpSamplePacket(): Promise<string> {
  const tableIds = new Map((await readTables()).map(({ name, id }) => [name, id]));
  for (const { parent, ...table } of setup.tables) {
    if (tableIds.has(table.name)) continue;
    const input = { ...table, parent: parent && { tableId: tableIds.get(parent.table), columns: parent.columns } };
    tableIds.set(table.name, (await request(CreateTableDocument, { input: input as TableInput })).createTable.id);
  }

  const { routingRules } = await request(RulesDocument, {});
  for (const { table, ...rule } of setup.rules) {
    if (routingRules.some(({ name }) => name === rule.name)) continue;
    await request(CreateRuleDocument, { input: { ...rule, tableId: table && tableIds.get(table) } });
  }

  const saved = (await readSplitters()).find(({ name }) => name === SPLITTER_NAME);
  const input = { name: SPLITTER_NAME, sectionTypes: setup.sectionTypes };
  return (saved ?? (await request(CreateSplitterDocument, { input })).createSplitter).id;
}

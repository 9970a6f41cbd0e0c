import { expect, onTestFinished, test } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { formPdf, INVOICE } from '../../builders/form.ts';
import { seen } from '../../support/client.ts';
import { fileOf } from '../../support/library.ts';
import { startTestService } from '../../support/service.ts';

const ODD = 'a\u0000b\ud800c';

test('NUL and lone surrogates pass safely through splitters, tables, rules, rows and their exports', async () => {
  const service = await startTestService();
  onTestFinished(service.stop);
  const admin = await service.newProject();
  const sectionTypes = [{ name: ODD, description: ODD, cues: ['Invoice', ODD] }];
  const splitter = await admin.call(api.CreateSplitterDocument, { input: { name: ODD, sectionTypes } });
  const columns = [
    { name: 'number', type: 'TEXT' as const, labels: ['Invoice no', ODD], description: ODD },
    { name: 'note', type: 'TEXT' as const, pattern: ODD },
  ];
  const table = await admin.call(api.CreateTableDocument, { input: { name: ODD, description: ODD, columns } });
  await admin.call(api.CreateRoutingRuleDocument, { input: { name: ODD, sectionTypes: [ODD], tableId: table.id } });
  const { id: referenceId } = await admin.upload(fileOf(await formPdf(INVOICE), 'invoice.pdf'));
  const run = await admin.call(api.SplitPacketDocument, { input: { referenceId, splitterId: splitter.id } });
  await admin.settled(run.id);

  const rows = async (filter?) => (await admin.call(api.TableRowsDocument, { id: table.id, filter })).rows.nodes;
  const [row] = await rows();
  await admin.call(api.CorrectRowDocument, { row: seen(row), values: { note: ODD } });
  const values = { number: '000417', note: expect.stringMatching(/^a ?b\ufffdc$/) };
  expect(await rows({ where: [{ column: 'note', value: ODD }] })).toMatchObject([{ values }]);
  expect(await (await admin.request(`/tables/${table.id}/rows.csv`)).text()).toMatch(/000417,a ?b\ufffdc/);
  expect(service.logged.filter((line) => line.includes('"err"'))).toEqual([]);
});

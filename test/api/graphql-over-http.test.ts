import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

it('passes every audit of the GraphQL over HTTP specification, the optional ones too', async () => {
  const results = await auditServer({ url: `${service.url}/graphql`, fetchFn: service.operator.request });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

it('answers with the fields in the order in which they were asked for', async () => {
  const project = await service.operator.call('{ project { usage { pagesRead } name } }');
  expect(Object.keys(project)).toEqual(['usage', 'name']);
});

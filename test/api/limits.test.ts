import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createClient } from '../support/client.ts';
import { startTestService, type TestService } from '../support/service.ts';

const APP = 'http://127.0.0.1:5173';

let service: TestService;
beforeAll(async () => {
  service = await startTestService({ FASCICLE_CORS_ORIGINS: APP, FASCICLE_METRICS_KEY: 'for-prometheus' });
});
afterAll(() => service.stop());

const times = (count: number, text: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => text(n)).join(' ');
const WIDE = 'references(first: $n) { nodes { latestRun { chapters(first: $n) { nodes { title } } } } }';

describe.each(['HTTP', 'WebSocket'])('over %s', (transport) => {
  const run = async (query: string, variables = {}) =>
    transport === 'HTTP'
      ? service.operator.call(query, variables)
      : (await service.operator.subscribe(query, variables, 'ws').next()).value;

  test.each([
    [
      'levels of fields',
      `{ references { nodes { ${times(10, () => 'latestRun { reference {')} id ${times(10, () => '} }')} } } }`,
    ],
    ['aliases', `{ ${times(51, (n) => `a${n}: __typename`)} }`],
    ['estimated answer', `query ($n: Int = 1000) { ${WIDE} }`],
    ['estimated answer', `query ($n: Int = 1000) { ...f } fragment f on Query { ... on Query { ${WIDE} } }`],
    [
      'estimated answer',
      `query ($n: Int = 100) { ...f0 } ${times(6, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`)} fragment f6 on Query { ${WIDE} }`,
    ],
    ['fields and fragments', `{ ${times(1001, () => '__typename')} }`],
    ['levels of brackets', `{ node(id: ${'['.repeat(9000)}${']'.repeat(9000)}) { id } }`],
    ['characters', `${'#\n'.repeat(130_000)}{ __typename }`],
    ['tokens', `{ node(id: [${times(30_000, String)}]) { id } }`],
    [
      'levels of fields',
      `subscription { ingestionProgress(runId: "x") { run { ${times(10, () => 'reference { latestRun {')} id ${times(10, () => '} }')} } } }`,
    ],
  ])('an operation past the limit on %s is refused (%#)', async (what, query) => {
    await expect(run(query)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(what) });
  });

  test.each([
    ['characters in its variables', { text: 'x'.repeat(2e6) }],
    ['values in its variables', { list: Array(40_000).fill(0) }],
  ])('a variable counts at each use towards the limit on %s', async (what, v) => {
    const using = (count: number) =>
      `query ($v: JSON) { references(filter: { metadata: { ${times(count, (n) => `k${n}: $v`)} } }) { totalCount } }`;
    expect(await run(using(2), { v })).toEqual({ totalCount: 0 });
    await expect(run(using(3), { v })).rejects.toThrow(what);
  });

  test('cost follows the variables, and introspection is within the limits', async () => {
    await expect(run(`query ($n: Int) { ${WIDE} }`, { n: 1000 })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await run(`query ($n: Int) { ${WIDE} }`, { n: 300 })).toEqual({ nodes: [] });
    expect((await run(getIntrospectionQuery())).queryType.name).toBe('Query');
  });
});

test('JSON with too many values is refused before it is parsed, however it is sent', async () => {
  const variables = { unused: Array(100_001).fill(0) };
  const query = '{ __typename }';
  const refusal = { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('100,000 values') };
  const { call, request, subscribe } = service.operator;
  await expect(call(query, variables)).rejects.toMatchObject(refusal);
  await expect(call(query, { ...variables, file: new Blob(['x']) })).rejects.toMatchObject(refusal);
  const body = new URLSearchParams({ query, variables: JSON.stringify(variables) });
  expect((await request('/graphql', { method: 'POST', body })).status).toBe(413);
  await expect(subscribe(query, variables, 'ws').next()).rejects.toMatchObject({ code: 1009 });
  expect(await call(query, { unused: '\\",[{'.repeat(100_000) })).toBe('Query');
});

test('only a listed origin may read answers, on any route, and its preflight needs no key', async () => {
  const allowed = async (origin: string, path: string, init = {}) => {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    return (await fetch(service.url + path, { headers, ...init })).headers.get('access-control-allow-origin');
  };
  for (const path of ['/graphql', '/references']) {
    expect([await allowed(APP, path, { method: 'OPTIONS' }), await allowed(APP, path)]).toEqual([APP, APP]);
    expect(await allowed('http://127.0.0.1:5174', path, { method: 'OPTIONS' })).toBeNull();
  }
  const answered = await service.operator.request('/graphql?query={__typename}', {
    headers: { origin: 'http://127.0.0.1:5174' },
  });
  expect([answered.status, answered.headers.get('access-control-allow-origin')]).toEqual([200, null]);
});

test("metrics open to their own key and the operator's, and that key opens nothing else", async () => {
  const scraper = createClient(service.url, 'for-prometheus');
  const clients = [createClient(service.url, null), await service.newProject(), service.operator, scraper];
  const statuses = await Promise.all(clients.map(async (client) => (await client.request('/metrics')).status));
  expect(statuses).toEqual([401, 401, 200, 200]);
  await expect(scraper.call('{ __typename }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });

  await service.operator.call('{ __typename }');
  await service.operator.request('/made-up');
  const text = await (await scraper.request('/metrics')).text();
  expect(text).toMatch(/^fascicle_request_seconds_count\{route="\/graphql",status="200"\} [1-9]/m);
  expect(text).toMatch(/^fascicle_usage_total\{meter="pagesRead"\} 0$/m);
  expect(text).not.toContain('made-up');
});

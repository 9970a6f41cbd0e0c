import { createClient as createWsClient } from 'graphql-ws';
import { expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { DATABASE_DOWN } from '../../../src/store/database/database-down.ts';
import { collect } from '../../support/client.ts';
import { markdownBook } from '../../support/library.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';
import { eventually, startTestService } from '../../support/service.ts';

const UNAVAILABLE = { errors: [{ message: DATABASE_DOWN, extensions: { code: 'UNAVAILABLE' } }] };

async function startWithOwnDatabase() {
  const postgres = await startOwnPostgres();
  const service = await startTestService({ DATABASE_URL: postgres.url });
  onTestFinished(service.stop);

  /** Crashes the server just before the next statement of this kind. */
  function crashBefore(statement: RegExp) {
    const executor = service.services.db.getExecutor();
    const run = executor.executeQuery.bind(executor);
    return new Promise<void>((crashed) => {
      const spy = vi.spyOn(executor, 'executeQuery').mockImplementation(async (...args) => {
        if (statement.test(args[0].sql)) {
          spy.mockRestore();
          await postgres.crash().then(() => crashed());
        }
        return run(...args);
      });
    });
  }
  return { postgres, service, crashBefore };
}

it.skipIf(!postgresBin)(
  'GraphQL says that the database is down, and its clients carry on when it is back',
  async () => {
    const { postgres, service, crashBefore } = await startWithOwnDatabase();
    const { operator } = service;
    const run = await operator.ingest(markdownBook({ One: 'First.', Two: 'Second.' }));
    const query = '{ splitters { totalCount } }';

    const closes: number[] = [];
    function connect() {
      const client = createWsClient({
        url: `${service.url.replace('http', 'ws')}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: operator.headers,
        lazy: false,
        retryWait: () => eventually(() => isUp).then(() => {}),
        on: { closed: (event) => closes.push((event as CloseEvent).code) },
      });
      onTestFinished(async () => client.dispose());
      return client;
    }
    let isUp = false;
    const early = connect();
    const [expected] = await collect(early.iterate({ query }));

    // The first request has had its key checked when the server goes, and the second has not.
    void crashBefore(/from "splitters"/);
    for (const _ of [1, 2]) {
      const response = await operator.request(`/graphql?${new URLSearchParams({ query })}`);
      expect([response.status, response.headers.get('retry-after')]).toEqual([503, '5']);
      expect(await response.json()).toMatchObject(UNAVAILABLE);
    }

    const answers = [early, connect()].map((client) => collect(client.iterate({ query })));
    await eventually(() => closes.length === 2);
    expect(closes).toEqual([1013, 1013]);
    await postgres.start();
    await eventually(() => operator.call(query).catch(() => null));
    isUp = true;
    expect(await Promise.all(answers)).toEqual([[expected], [expected]]);

    const crashed = crashBefore(/^select "id", "markdown"/);
    const subscription = `subscription { ingestionProgress(runId: "${run.id}") { chapter { markdown } } }`;
    const events = collect(operator.subscribe(subscription, {}));
    await crashed;
    await postgres.start();
    expect((await events).map(({ chapter }) => chapter?.markdown)).toEqual([
      ...run.chapters.map(({ markdown }) => markdown),
      undefined,
    ]);
  },
);

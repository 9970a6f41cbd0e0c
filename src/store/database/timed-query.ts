import type { ClientBase, Pool, QueryResult, QueryResultRow } from 'pg';

/** Rejects where no answer comes in time, by our clock: a frozen server keeps none. A pool then drops the connection. */
export function timedQuery<Row extends QueryResultRow>(
  client: ClientBase | Pool,
  text: string,
  timeoutMs: number,
): Promise<QueryResult<Row>> {
  // pg's types lack the option.
  const query = { text, query_timeout: timeoutMs };
  return client.query<Row>(query);
}

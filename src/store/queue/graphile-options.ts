import { Logger as GraphileLogger, type RunnerOptions } from 'graphile-worker';
import type { Pool } from 'pg';
import type { Logger } from 'pino';

export function graphileOptions(pool: Pool, log: Logger): RunnerOptions {
  return {
    pgPool: pool,
    // The embedded database's connections share one session, where statement names would collide.
    noPreparedStatements: true,
    noHandleSignals: true,
    // What matters to an operator is logged where jobs are run, with their ids.
    logger: new GraphileLogger(() => (_level, message) => log.debug(message)),
  };
}

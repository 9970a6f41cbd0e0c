import type { Kysely, Transaction } from 'kysely';
import type { ClientConfig, Pool } from 'pg';
import type { Tables } from '../tables.ts';
import type { Wakeups } from './wakeups.ts';

export type Db = Kysely<Tables>;

/** The embedded database runs one transaction at a time: inside one, use only this handle, and do no slow work. */
export type Trx = Transaction<Tables>;

/** A PostgreSQL server, or the folder of the embedded database. */
export type DatabaseLocation = { readonly url: string } | { readonly folder: string };

export interface Connection {
  readonly db: Db;
  /** For libraries that bring their own SQL. */
  readonly pool: Pool;
  /**
   * For taking jobs and crossing them off. Its commits do not wait for the disk: one that a crash loses only has a job
   * run again, and the first thing that a job writes makes all before it durable.
   */
  readonly queuePool: Pool;
  /** For a client that needs a connection to itself. */
  readonly config: ClientConfig;
  close(): Promise<void>;
}

export interface Database extends Connection {
  readonly wakeups: Wakeups;
}

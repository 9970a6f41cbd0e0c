import pg from 'pg';

export const DATABASE_DOWN = "The service's database is not available. Try again in a moment.";

/** Class 08 is a failed connection, 57P a server that stops or starts, 53300 a full one, 25006 a standby. */
const SERVER_STATES = /^(08|57P|53300|25006|25P03)/;

/** pg gives these no code. */
const DRIVER_MESSAGES: readonly string[] = [
  'Client has encountered a connection error and is not queryable',
  'Connection terminated due to connection timeout',
  'Query read timeout',
  'timeout exceeded when trying to connect',
];

/** A socket's error does not say whose socket it was, so those of the database's are remembered. */
const connectionFailures = new WeakSet<Error>();

export function noteConnectionFailure(error: Error): void {
  connectionFailures.add(error);
}

/** Whether the database could not be reached or could not serve, so that the same call may work later. */
export function isDatabaseDown(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (connectionFailures.has(error) || DRIVER_MESSAGES.includes(error.message)) return true;
  return error instanceof pg.DatabaseError ? SERVER_STATES.test(error.code ?? '') : isDatabaseDown(error.cause);
}

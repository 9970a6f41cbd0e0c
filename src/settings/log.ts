import { type DestinationStream, type Logger, pino, stdSerializers } from 'pino';

/** JSON lines, on standard output unless told otherwise. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      redact: ['password', 'key', 'secret', 'authorization'].flatMap((name) => [name, `*.${name}`, `*.*.${name}`]),
    },
    destination,
  );
}

/** Libraries hang whole clients, requests and rows on their errors, credentials included. Only these fields pass. */
function describeError(error: Error): object {
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}

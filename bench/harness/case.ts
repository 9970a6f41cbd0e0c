import type { Figure } from './figure.ts';

export interface Options {
  /** A folder of real files. */
  readonly files?: string;
  /** Where the peers are installed. */
  readonly peers?: string;
  /** The office formats to time, in place of all. */
  readonly formats?: readonly string[];
  /** Multiplies the sizes of the inputs. The targets are meant for 1. */
  readonly scale: number;
}

export interface Bench extends Options {
  /** A count at this run's scale. */
  scaled(count: number): number;
  /** Runs when the case ends, however it does, the last first. */
  defer(cleanUp: () => unknown): void;
}

export type Case = (bench: Bench) => AsyncIterable<Figure>;

/** Stops a case that measured something other than it meant to: a quick wrong answer is no figure. */
export function ensure(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new Error(complaint);
}

/** What was made of a file must be text, and hold the file's last words if those are known. */
export function ensureRead(path: string, text: string, lastWords = ''): void {
  ensure(/\S/.test(text), `No text was found in ${path}.`);
  ensure(text.includes(lastWords), `${path} was not read to its end.`);
}

export async function* runCase(run: Case, options: Options): AsyncGenerator<Figure> {
  const cleanUps: (() => unknown)[] = [];
  try {
    yield* run({
      ...options,
      scaled: (count) => Math.ceil(count * options.scale),
      defer: (cleanUp) => cleanUps.unshift(cleanUp),
    });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

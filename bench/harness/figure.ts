import type { Timing } from './timing.ts';

/** One row of the report. */
export interface Figure {
  readonly what: string;
  readonly measured?: string;
  /** What it is compared with: a peer, a smaller input, an idle service. */
  readonly against?: string;
  readonly figure?: string;
  readonly target?: string;
  readonly result?: 'met' | 'missed' | `not judged: ${string}` | `failed: ${string}`;
}

type Judgement = Pick<Figure, 'figure' | 'target' | 'result'>;

/** To three significant digits. */
export const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const counted = (count: number, things: string): string => `${count.toLocaleString('en')} ${things}`;
export const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${rounded(ratio)}×`;
export const duration = (ms: number): string => (ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`);
export const pace = (pages: number, { ms }: Timing): string => `${rounded((1000 * pages) / ms)} pages/s`;
export const spent = ({ ms, cpuMs }: Timing): string => `${duration(ms)} (CPU ${duration(cpuMs)})`;

export const atMost = (limit: number, value: number, show = times): Judgement => ({
  figure: show(value),
  target: `≤ ${show(limit)}`,
  result: value <= limit ? 'met' : 'missed',
});

export const atLeast = (limit: number, value: number, show = times): Judgement => ({
  figure: show(value),
  target: `≥ ${show(limit)}`,
  result: value >= limit ? 'met' : 'missed',
});

/** The peer's time over ours. Without a timing, `theirs` says why there is none. */
export function race(what: string, ours: Timing, peer: string, theirs: Timing | string, lead = 1): Figure {
  const row = { what, measured: spent(ours) };
  if (typeof theirs === 'string') return { ...row, target: `≥ ${times(lead)}`, result: `not judged: ${theirs}` };
  return { ...row, against: `${peer}: ${spent(theirs)}`, ...atLeast(lead, theirs.ms / ours.ms) };
}

/** What ten times the work may cost. */
const TENFOLD_LIMIT = 12;

export const growth = (what: string, large: Timing, small: Timing): Figure => ({
  what,
  measured: spent(large),
  against: `a tenth: ${spent(small)}`,
  ...atMost(TENFOLD_LIMIT, large.ms / small.ms),
});

const lineOf = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replace(/[\s|]+/g, ' ')).join(' | ')} |`;

const HEADINGS = ['What', 'Measured', 'Against', 'Figure', 'Target', 'Result'];

export const TABLE_HEAD = `${lineOf(HEADINGS)}\n${lineOf(HEADINGS.map(() => '---'))}`;

export const tableRow = ({ what, measured, against, figure, target, result }: Figure): string =>
  lineOf([what, measured, against, figure, target, result].map((cell) => cell ?? ''));

/** "FRONT_MATTER" as "Front matter". */
export const sentence = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase().replaceAll('_', ' ');

export const count = (n: number, noun: string, plural = `${noun}s`): string =>
  `${n.toLocaleString('en')} ${n === 1 ? noun : plural}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const range = (from: number | string | null, to: number | string | null): string =>
  from === to || to === null ? `${from ?? ''}` : `${from ?? ''}–${to}`;

export const day = (instant: string): string => new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'medium' });

export const moment = (instant: string): string =>
  new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** The parts that are present, as one line of facts. */
export const facts = (...parts: readonly (string | null | undefined | false)[]): string =>
  parts.filter(Boolean).join(' · ');

import { expect, it } from 'vitest';
import { growth, race, tableRow } from '../../bench/harness/figure.ts';

const taking = (ms: number) => ({ ms, cpuMs: 1 });

it('a race is met only with the whole of its lead', () => {
  expect(race('Parse', taking(100), 'Peer', taking(200), 2)).toMatchObject({ figure: '2×', result: 'met' });
  expect(race('Parse', taking(100), 'Peer', taking(199), 2)).toMatchObject({ figure: '1.99×', result: 'missed' });
});

it('a race without its peer says so, and does not pass', () => {
  expect(tableRow(race('Parse', taking(1500), 'Peer', 'no peer'))).toBe(
    '| Parse | 1.5 s (CPU 1 ms) |  |  | ≥ 1× | not judged: no peer |',
  );
});

it('ten times the work may take twelve times as long', () => {
  expect([1200, 1201].map((ms) => growth('Ingest', taking(ms), taking(100)).result)).toEqual(['met', 'missed']);
});

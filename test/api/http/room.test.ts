import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Room } from '../../../src/api/http/bodies/room.ts';

const settle = () => new Promise(setImmediate);

test('room is never overdrawn but by one claim a project, no project waits empty-handed, and every claim is met', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.record({ project: fc.constantFrom('a', 'b', 'c'), bytes: fc.integer({ min: 1, max: 30 }), end: fc.nat(40) }),
        { size: 'medium' },
      ),
      async (steps) => {
        const room = new Room(100);
        const claims = [];
        const end = (claim) => {
          claims.splice(claims.indexOf(claim), 1);
          claim.leaving.abort();
          claim.lease?.keep(0);
        };
        for (const { project, bytes, end: ending } of steps) {
          const claim = { project, bytes, leaving: new AbortController(), lease: undefined };
          claims.push(claim);
          room.take(project, bytes, claim.leaving.signal).then(
            (lease) => Object.assign(claim, { lease }),
            () => {},
          );
          await settle();
          if (claims[ending]) end(claims[ending]);
          await settle();
          const held = claims.filter(({ lease }) => lease);
          expect(held.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(100 + 2 * 30);
          for (const { project } of claims) {
            const own = held.filter((other) => other.project === project).map(({ bytes }) => bytes);
            expect(own.length).toBeGreaterThan(0);
            expect(own.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(50);
          }
        }
        while (claims.length > 0) {
          end(claims.find(({ lease }) => lease));
          await settle();
        }
      },
    ),
    { seed: 1, numRuns: 50 },
  ));

test('a project whose line is full is told to come back, and another may still wait', async () => {
  const room = new Room(1);
  const take = (project: string) => room.take(project, 1, new AbortController().signal);
  const [, lease] = [await take('eager'), await take('school')];
  for (let n = 0; n < 500; n++) void take('eager');
  await expect(take('eager')).rejects.toMatchObject({ status: 429, retryAfterSeconds: 5 });
  const waiting = take('school');
  lease.keep(0);
  await expect(waiting).resolves.toBeDefined();
});

import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, test } from 'vitest';
import { openBlobs } from '../../../src/settings/open-blobs.ts';
import { loadSettings } from '../../../src/settings/settings.ts';
import type { BlobStore } from '../../../src/store/blobs/blob-store.ts';
import { s3Endpoint, s3Variables } from '../../support/s3.ts';

describe.each(s3Endpoint ? ['a folder', 'S3'] : ['a folder'])('blobs in %s', (kind) => {
  let blobs: BlobStore;
  let folder: string;
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'fascicle-test-'));
    blobs = await openBlobs(loadSettings({ FASCICLE_DATA_DIR: folder, ...(kind === 'S3' && s3Variables()) }));
    return () => rm(folder, { recursive: true });
  });

  async function keys(prefix = '') {
    const found = [];
    for await (const { key } of blobs.list(prefix)) found.push(key);
    return found.sort();
  }

  test('bytes come back as they went in, in memory that threads can share', async () => {
    const shared = new Uint8Array(new SharedArrayBuffer(3)).fill(7);
    for (const bytes of [new Uint8Array(), new Uint8Array([0, 255]), shared]) {
      await blobs.put('a/b/c.pdf', bytes);
      const stored = await blobs.get('a/b/c.pdf');
      expect([...stored]).toEqual([...bytes]);
      expect(stored.buffer).toBeInstanceOf(SharedArrayBuffer);
    }
  });

  test('a long stream is stored whole', async () => {
    const parts = Array.from({ length: 12 }, () => randomBytes(2 ** 20));
    await blobs.put(
      'large',
      (async function* () {
        yield* parts;
      })(),
    );
    expect(Buffer.concat(parts).equals(await blobs.get('large'))).toBe(true);
  });

  test('a range is read along with the size of the whole', async () => {
    await blobs.put('digits', Buffer.from('0123456789'));
    const { stream, size } = await blobs.open('digits', { start: 2, end: 4 });
    expect([await text(stream), size]).toEqual(['234', 10]);
  });

  test('a write that fails midway leaves the old bytes and nothing else', async () => {
    await blobs.put('a/b', Buffer.from('old'));
    async function* broken() {
      yield Buffer.from('new');
      throw new Error('The upload was cut off');
    }
    await expect(blobs.put('a/b', broken())).rejects.toThrow('cut off');
    expect(Buffer.from(await blobs.get('a/b')).toString()).toBe('old');
    expect(await keys()).toEqual(['a/b']);
  });

  test('what is missing reads as null and deletes without complaint', async () => {
    await blobs.delete(['no/such']);
    await blobs.deletePrefix('no/');
    expect([await blobs.get('no/such'), await blobs.open('no/such'), await keys('no/')]).toEqual([null, null, []]);
  });

  test('deleting a prefix spares a folder whose name merely starts the same', async () => {
    for (const key of ['p/1/a', 'p/1/deep/b', 'p/10/a', 'q/1/a']) await blobs.put(key, Buffer.from(key));
    await blobs.deletePrefix('p/1/');
    expect([await keys(), await keys('p/')]).toEqual([['p/10/a', 'q/1/a'], ['p/10/a']]);
  });

  test.runIf(kind === 'S3')('a bucket that does not exist stops the start', async () => {
    const settings = loadSettings({ FASCICLE_DATA_DIR: folder, ...s3Variables(), FASCICLE_S3_URL: 's3://missing' });
    await expect(openBlobs(settings)).rejects.toThrow(/FASCICLE_S3_URL.*does not exist/);
  });

  test.runIf(kind === 'S3')('a listing goes on past the first thousand', async () => {
    for (let n = 0; n < 1010; n += 10) {
      await Promise.all(Array.from({ length: 10 }, (_, m) => blobs.put(`many/${n + m}`, Buffer.from('x'))));
    }
    expect(new Set(await keys()).size).toBe(1010);
  });

  test.each(['', '../a', 'a/../../b', '/a', 'a//b', 'a\\b'])('%j is refused as a key or prefix', async (key) => {
    await expect(blobs.put(key, Buffer.from('x'))).rejects.toThrow('not a blob key');
    await expect(blobs.deletePrefix(`${key}/`)).rejects.toThrow('not a blob key');
  });
});

import { Readable } from 'node:stream';
import { DeleteObjectCommand, GetObjectCommand, NoSuchKey, paginateListObjectsV2, S3Client } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import pLimit from 'p-limit';
import { type BlobEntry, type BlobStore, checkKey, checkPrefix, readShared } from './blob-store.ts';

const DELETES_AT_ONCE = 16;
/** A download holds a socket for as long as its reader takes, and the SDK allows only 50. */
const AGENT = { maxSockets: 256 };

export interface S3Options {
  readonly bucket: string;
  /** Put before every key. Empty, or ends in a slash. */
  readonly prefix: string;
  /** Null for Amazon's own. */
  readonly endpoint: string | null;
  readonly region: string;
  readonly credentials: { readonly accessKeyId: string; readonly secretAccessKey: string };
}

export function openS3Blobs({ bucket: Bucket, prefix: root, endpoint, region, credentials }: S3Options): BlobStore {
  const client = new S3Client({
    region,
    credentials,
    ...(endpoint && { endpoint, forcePathStyle: true }),
    // Many other stores reject the checksum trailers that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000, httpAgent: AGENT, httpsAgent: AGENT },
  });
  const locate = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: root + checkKey(key) });

  const store: BlobStore = {
    async put(key, body) {
      const Body = body instanceof Uint8Array ? body : Readable.from(body, { objectMode: false });
      await new Upload({ client, params: { ...locate(key), Body } }).done();
    },

    get: async (key) => readShared(await store.open(key)),

    async open(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      try {
        const { Body, ContentRange, ContentLength } = await client.send(
          new GetObjectCommand({ ...locate(key), Range }),
        );
        return { stream: Body as Readable, size: Number(ContentRange?.split('/')[1] ?? ContentLength) };
      } catch (error) {
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    },

    // One call for each key: stores disagree on the checksum that a batch delete needs, and some have none.
    async delete(keys) {
      await pLimit(DELETES_AT_ONCE).map(keys, (key) => client.send(new DeleteObjectCommand(locate(key))));
    },

    async deletePrefix(prefix) {
      const keys: string[] = [];
      for await (const { key } of store.list(checkPrefix(prefix))) keys.push(key);
      await store.delete(keys);
    },

    async *list(prefix): AsyncGenerator<BlobEntry> {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix: root + prefix })) {
        for (const { Key = '', LastModified = new Date() } of Contents) {
          if (!Key.endsWith('/')) yield { key: Key.slice(root.length), modifiedAt: LastModified };
        }
      }
    },
  };
  return store;
}

import { Readable } from 'node:stream';
import { DeleteObjectCommand, GetObjectCommand, paginateListObjectsV2, S3Client } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import pLimit from 'p-limit';
import { type BlobEntry, type BlobStore, checkKey, checkPrefix, readShared } from './blob-store.ts';
import { resumingStream } from './resuming-stream.ts';

const DELETES_AT_ONCE = 16;
const SILENCE_MS = 60_000;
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

/** A connection on which nothing passes for `silenceMs` is closed. */
export function openS3Blobs(options: S3Options, silenceMs = SILENCE_MS): BlobStore {
  const { bucket: Bucket, prefix: root, endpoint, region, credentials } = options;
  const client = new S3Client({
    region,
    credentials,
    ...(endpoint && { endpoint, forcePathStyle: true }),
    // Many other stores reject the checksum trailers that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: silenceMs, httpAgent: AGENT, httpsAgent: AGENT },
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
      const first = await client.send(new GetObjectCommand({ ...locate(key), Range })).catch(nullIfMissing);
      if (!first) return null;
      const rest = async (bytesRead: number): Promise<Readable> => {
        const Range = `bytes=${(range?.start ?? 0) + bytesRead}-${range?.end ?? ''}`;
        const answer = await client.send(new GetObjectCommand({ ...locate(key), Range, IfMatch: first.ETag }));
        return answer.Body as Readable;
      };
      const size = Number(first.ContentRange?.split('/')[1] ?? first.ContentLength);
      return { stream: resumingStream(first.Body as Readable, rest), size };
    },

    // One call for each key: stores disagree on the checksum that a batch delete needs, and some have none.
    async delete(keys) {
      await pLimit(DELETES_AT_ONCE).map(keys, (key) =>
        client.send(new DeleteObjectCommand(locate(key))).catch(nullIfMissing),
      );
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

/** Unlike Amazon's, Google's store gives this answer to a delete too. */
function nullIfMissing(error: Error): null {
  if (error.name === 'NoSuchKey') return null;
  throw error;
}

import { randomUUID } from 'node:crypto';

/** An s3rver with a bucket named "fascicle", as .ci/with-servers starts it. */
export const s3Endpoint = process.env.TEST_S3_ENDPOINT;

/** The variables for a prefix of its own on that server. */
export function s3Variables() {
  return {
    FASCICLE_S3_URL: `s3://fascicle/${randomUUID()}`,
    FASCICLE_S3_ENDPOINT: s3Endpoint,
    FASCICLE_S3_ACCESS_KEY_ID: 'S3RVER',
    FASCICLE_S3_SECRET_ACCESS_KEY: 'S3RVER',
  };
}

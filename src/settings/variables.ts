import { availableParallelism } from 'node:os';
import { z } from 'zod';

export const NODE_ROLES = ['all', 'api', 'worker'] as const;

const whole = (min: number, max: number): z.ZodCoercedNumber => z.coerce.number().int().min(min).max(max);

const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const fetchedUrl = webUrl.refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), {
  error: 'must not hold a user name or password',
});
const key = z.string().regex(/^[!-~]+$/, { error: 'must be printable ASCII without spaces' });

const origins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(
    z.array(
      z.union(
        [z.literal('*'), webUrl.transform((url) => new URL(url).origin)],
        'must be * or an origin, such as https://app.example',
      ),
    ),
  );

/** Every environment variable that the service reads. No message repeats a value: some are secrets. */
export const variables = z.object({
  PORT: whole(0, 65_535).default(4000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres://' })
    .optional(),
  FASCICLE_ROLE: z.enum(NODE_ROLES).default('all'),
  FASCICLE_DATA_DIR: z.string().default('.fascicle'),
  FASCICLE_ADMIN_KEY: key.optional(),
  FASCICLE_LOCAL_BASE_DIR: z.string().optional(),
  FASCICLE_MAX_FILE_MB: whole(1, 2_000).default(100),
  FASCICLE_SPOOL_MB: whole(1, 1_000_000).default(2_048),
  FASCICLE_THREADS: whole(1, 256).optional(),
  FASCICLE_JOBS: whole(1, 256).default(Math.min(256, 8 * availableParallelism())),
  FASCICLE_DRAIN_SECONDS: whole(0, 3_600).default(20),
  FASCICLE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  FASCICLE_CORS_ORIGINS: origins.default([]),
  FASCICLE_METRICS_KEY: z.string().optional(),
  FASCICLE_WEBHOOK_URL: fetchedUrl.optional(),
  FASCICLE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_(?:[A-Za-z0-9+/]{4}){8,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/, {
      error: 'must be whsec_ and then 24 or more random bytes in base64',
    })
    .optional(),
  FASCICLE_MODEL_URL: fetchedUrl.optional(),
  FASCICLE_MODEL_NAME: z.string().optional(),
  FASCICLE_MODEL_KEY: key.optional(),
  FASCICLE_MODEL_TIMEOUT_SECONDS: whole(1, 300).default(120),
  FASCICLE_MODEL_MAX_CHARACTERS: whole(2_000, 2_000_000).default(24_000),
  FASCICLE_S3_URL: z
    .string()
    .regex(/^s3:\/\/[\w.-]+(\/[\w./-]*)?$/, { error: 'must look like s3://bucket or s3://bucket/prefix' })
    .optional(),
  FASCICLE_S3_ENDPOINT: webUrl.optional(),
  FASCICLE_S3_REGION: z.string().default('us-east-1'),
  FASCICLE_S3_ACCESS_KEY_ID: z.string().optional(),
  FASCICLE_S3_SECRET_ACCESS_KEY: z.string().optional(),
});

export type Variables = z.infer<typeof variables>;

import { FascicleError } from '../../../document/fascicle-error.ts';

/** Beside a file, a request holds its query, its variables and the multipart framing. */
export const LARGEST_OPERATION = 4 * 2 ** 20;

export interface BodyLimit {
  readonly bytes: number;
  refusal(): FascicleError;
}

export const fileLimit = (bytes: number): BodyLimit => ({
  bytes,
  refusal: () =>
    new FascicleError(
      'LIMIT_EXCEEDED',
      `The file is larger than the limit of ${Number((bytes / 2 ** 20).toFixed(2))} MB. Send a smaller one, or raise FASCICLE_MAX_FILE_MB.`,
    ),
});

export const OPERATION_LIMIT: BodyLimit = {
  bytes: LARGEST_OPERATION,
  refusal: () =>
    new FascicleError('LIMIT_EXCEEDED', 'An operation may take 4 MB at most. Send a file as a multipart request.'),
};

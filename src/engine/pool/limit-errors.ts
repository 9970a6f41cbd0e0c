import { FascicleError } from '../../document/fascicle-error.ts';

export const outOfMemory = (memoryMb: number): FascicleError =>
  new FascicleError(
    'LIMIT_EXCEEDED',
    `The file needs more than the ${memoryMb} MB of memory that one file may use. Divide it, or export it again.`,
  );

export const outOfTime = (step: string, timeoutMs: number): FascicleError =>
  new FascicleError(
    'LIMIT_EXCEEDED',
    `${step} took longer than the limit of ${timeoutMs / 1000} seconds. Divide the file, or export it again.`,
  );

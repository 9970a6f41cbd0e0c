import { FascicleError } from '../../document/fascicle-error.ts';
import { type Model, type ModelControl, ModelUnavailable } from '../../model/model.ts';
import type { SplitterConfig } from '../../store/model.ts';
import { recordUsage } from '../../store/usage.ts';
import type { Services } from '../services.ts';
import { refuse } from '../validate.ts';

export const requireModel = ({ model }: Services): Model =>
  model ??
  refuse('This service has no language model. Use the built-in engine, or ask its operator to set FASCICLE_MODEL_URL.');

/** Tokens are metered as they are spent, so that work which then fails is counted too. */
export const meteredFor = ({ db }: Services, projectId: string, signal?: AbortSignal): ModelControl => ({
  signal,
  onTokens: (modelTokens) => recordUsage(db, projectId, { modelTokens }),
});

export const usesModel = (config: SplitterConfig): boolean =>
  config.kind === 'LOGICAL' && config.options.useModel === true;

/** A run tries again later. A preview's caller is told why there is no answer, and can. */
export function explainOutage(error: unknown): never {
  throw error instanceof ModelUnavailable
    ? new FascicleError('LIMIT_EXCEEDED', `${error.message} Try again later.`)
    : error;
}

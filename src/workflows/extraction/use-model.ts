import type { Model, ModelControl } from '../../model/model.ts';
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

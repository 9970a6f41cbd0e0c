import type { Db } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import type { SplitterConfig } from '../../store/model.ts';
import { findSplitterVersions } from '../../store/splitters.ts';
import { withoutNulls } from '../validate.ts';
import { configFrom } from './splitter-config.ts';

export interface SplitterChoice {
  /** A splitter stands for its newest version. */
  readonly saved: { readonly by: 'id' | 'splitterId'; readonly id: string } | null;
  /** These override the saved ones, for this once. */
  readonly options: object;
}

export interface ChosenSplitter {
  readonly config: SplitterConfig;
  /** Null where no saved version has just this configuration. */
  readonly versionId: string | null;
}

export async function chooseSplitter(
  db: Db,
  projectId: string,
  { saved, options }: SplitterChoice,
): Promise<ChosenSplitter> {
  if (!saved) return { config: configFrom(options), versionId: null };
  const [newest] = await findSplitterVersions(db, projectId, saved.by, [saved.id]);
  const version = found(newest, 'splitter');
  const overridden = Object.keys(withoutNulls(options)).length > 0;
  return { config: configFrom(options, version.config), versionId: overridden ? null : version.id };
}

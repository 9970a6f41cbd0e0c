import type { BookAnalysis, Engine, SourceFile, TaskControl } from '../../engine/engine.ts';
import type { SplitterConfig } from '../../store/model.ts';
import type { Reference } from '../../store/references.ts';
import { loadReading, loadSource } from '../files/file-cache.ts';
import { keepCorrections } from '../review/keep-corrections.ts';
import { planOf } from '../review/plan.ts';
import type { Services } from '../services.ts';
import { refuse } from '../validate.ts';
import type { Findings } from './findings.ts';

/** Previews and runs both come through here, so they give the same chapters. */
export function analyseFile(
  engine: Engine,
  file: SourceFile,
  config: SplitterConfig,
  control: TaskControl & { readonly reading?: Uint8Array },
): Promise<BookAnalysis> {
  if (config.kind === 'LOGICAL') refuse('This splitter is for packets. Use `previewPacket`.');
  return config.kind === 'BOOK'
    ? engine.analyseBook(file, config.options, control)
    : engine.splitFixed(file, config.options, control);
}

/** Starts from the reference's stored reading, and from its stated language unless the splitter has one. */
export async function analyseReference(
  { blobs, engine }: Services,
  reference: Reference,
  config: SplitterConfig,
  control: TaskControl,
): Promise<BookAnalysis> {
  const { readingBlobKey: key, statedLanguage: language } = reference;
  const [file, reading] = await Promise.all([loadSource(blobs, reference), loadReading(blobs, key)]);
  const hinted = config.kind === 'BOOK' && language ? { ...config, options: { language, ...config.options } } : config;
  return analyseFile(engine, file, hinted, { ...control, reading });
}

export async function findChapters(
  services: Services,
  reference: Reference,
  config: SplitterConfig,
  control: TaskControl,
): Promise<Findings> {
  const { split, reading, usage } = await analyseReference(services, reference, config, control);
  const { chapters, candidates: _candidates, ...analysis } = split;
  return { plan: planOf(chapters), analysis, reading, usage, keepCorrections };
}

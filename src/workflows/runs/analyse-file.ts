import type { BookAnalysis, Engine, SourceFile, TaskControl } from '../../engine/engine.ts';
import type { SplitterConfig } from '../../store/model.ts';
import type { Reference } from '../../store/references.ts';
import { isCurrentReading } from '../files/blob-keys.ts';
import { loadFile, loadSource } from '../files/file-cache.ts';
import type { Services } from '../services.ts';

/** Previews and runs both come through here, so they give the same chapters. */
export function analyseFile(
  engine: Engine,
  file: SourceFile,
  config: SplitterConfig,
  control: TaskControl & { readonly reading?: Uint8Array },
): Promise<BookAnalysis> {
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
  const [file, reading] = await Promise.all([
    loadSource(blobs, reference),
    key && isCurrentReading(key) ? loadFile(blobs, key) : undefined,
  ]);
  const hinted = config.kind === 'BOOK' && language ? { ...config, options: { language, ...config.options } } : config;
  return analyseFile(engine, file, hinted, { ...control, reading });
}

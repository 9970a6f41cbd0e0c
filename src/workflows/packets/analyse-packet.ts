import { FascicleError } from '../../document/fascicle-error.ts';
import type { AnalysisControl, PacketAnalysis, SourceFile, TaskControl } from '../../engine/engine.ts';
import type { PacketOptions } from '../../splitting/packet/packet-options.ts';
import type { PacketSplit } from '../../splitting/packet/packet-split.ts';
import { newId } from '../../store/ids.ts';
import type { SplitterConfig } from '../../store/model.ts';
import { type Reference, requireReference } from '../../store/references.ts';
import type { Run } from '../../store/runs.ts';
import { recordUsage } from '../../store/usage.ts';
import { explainOutage } from '../extraction/use-model.ts';
import { loadReading, loadSource } from '../files/file-cache.ts';
import type { Upload } from '../files/upload.ts';
import type { Findings } from '../runs/findings.ts';
import type { Services } from '../services.ts';
import { chooseSplitter, type SplitterChoice } from '../splitters/choose-splitter.ts';
import { withModelSections } from './model-sections.ts';
import { setupOf } from './run-setup.ts';
import { keepSectionCorrections, sectionDraft } from './section-plan.ts';

export function packetOptionsOf(config: SplitterConfig): PacketOptions {
  if (config.kind !== 'BOOK') return { sectionTypes: [], ...config.options };
  throw new FascicleError('BAD_USER_INPUT', 'This splitter is for books. Use one with `sectionTypes` or fixed ranges.');
}

/** With neither a saved splitter nor types, they are discovered. */
export const packetChoice = ({ saved, options }: SplitterChoice): SplitterChoice => ({
  saved,
  options: saved || ('sectionTypes' in options && options.sectionTypes) ? options : { ...options, sectionTypes: [] },
});

/** Previews and runs both come through here, so they give the same sections. */
async function splitFile(
  services: Services,
  projectId: string,
  file: SourceFile,
  options: PacketOptions,
  control: AnalysisControl,
): Promise<PacketAnalysis> {
  const analysis = await services.engine.analysePacket(file, options, control);
  if (!options.useModel || options.pagesPerPart) return analysis;
  return withModelSections(services, projectId, file, options.sectionTypes, analysis, control);
}

async function splitStored(
  services: Services,
  reference: Reference,
  options: PacketOptions,
  control: TaskControl,
): Promise<PacketAnalysis> {
  const [file, reading] = await Promise.all([
    loadSource(services.blobs, reference),
    loadReading(services.blobs, reference.readingBlobKey),
  ]);
  const language = options.language ?? reference.statedLanguage ?? undefined;
  return splitFile(services, reference.projectId, file, { ...options, language }, { ...control, reading });
}

/** Splits an upload, or the reference with that id. Nothing is kept but the count of pages read. */
export async function previewPacket(
  services: Services,
  projectId: string,
  source: Upload | string,
  splitter: SplitterChoice,
  signal: AbortSignal,
): Promise<PacketSplit> {
  const { db } = services;
  const options = packetOptionsOf((await chooseSplitter(db, projectId, packetChoice(splitter))).config);
  const splitting =
    typeof source === 'string'
      ? splitStored(services, await requireReference(db, projectId, source), options, { signal })
      : splitFile(services, projectId, { ...source, id: newId(), owner: projectId }, options, { signal });
  const { split, usage } = await splitting.catch(explainOutage);
  await recordUsage(db, projectId, usage);
  return split;
}

export async function findSections(
  services: Services,
  run: Run,
  reference: Reference,
  config: SplitterConfig,
  control: TaskControl,
): Promise<Findings> {
  const { destination } = await setupOf(services.db, run.projectId, run.id);
  const options = packetOptionsOf(config);
  const { split, reading, usage } = await splitStored(services, reference, options, control);
  const { sections, ...facts } = split;
  const confidence = sections.reduce((least, section) => Math.min(least, section.confidence), 1);
  const method = options.pagesPerPart ? 'MANUAL' : 'HEADER_SCAN';
  return {
    plan: sections.map((section) => sectionDraft(section, destination)),
    analysis: { ...facts, status: 'SUCCESS', method, confidence, failedEntries: [] },
    reading,
    usage,
    keepCorrections: destination ? (fresh) => fresh : keepSectionCorrections,
  };
}

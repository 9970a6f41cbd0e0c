import type { AnalysisControl, Extraction, ExtractionRequest, SourceFile } from '../../engine/engine.ts';
import type { TableAnswer } from '../../extraction/answers/table-answer.ts';
import type { Services } from '../services.ts';
import { meteredFor, requireModel } from './use-model.ts';

export interface TablesRequest extends Omit<ExtractionRequest, 'answers'> {
  readonly useModel: boolean;
}

/** Extracts with the built-in engine or with the model. Tokens are metered here; pages are the caller's to meter. */
export async function extractTables(
  services: Services,
  projectId: string,
  file: SourceFile,
  { useModel, ...request }: TablesRequest,
  control: AnalysisControl,
): Promise<Extraction> {
  const { engine } = services;
  if (!useModel) return engine.extract(file, request, control);
  const model = requireModel(services);
  const { pages, packReading, usage } = await engine.readTexts(file, request.spans, control);
  const answers: TableAnswer[] = [];
  for (const table of request.tables) {
    answers.push(await model.answerTable(pages, table, meteredFor(services, projectId, control.signal)));
  }
  return {
    ...(await engine.extract(file, { ...request, answers }, { ...control, reading: await packReading() })),
    usage,
  };
}

import type { PageSpan } from '../../document/span.ts';
import { pagesIn } from '../../document/span.ts';
import type { SourceFile, TaskControl } from '../../engine/engine.ts';
import type { ExtractedTable } from '../../extraction/extracted-row.ts';
import { chosenRoute, decideRoute, type RoutingDecision } from '../../extraction/routing/decide-route.ts';
import type { RoutingRule } from '../../extraction/routing/routing-rule.ts';
import { scoreRules } from '../../extraction/routing/score-rules.ts';
import { newId } from '../../store/ids.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import { saveRouting } from '../../store/packets/sections.ts';
import type { Task } from '../../store/queue/job.ts';
import type { Usage } from '../../store/usage.ts';
import { deleteWorkItems } from '../../store/work-items.ts';
import { extractTables } from '../extraction/extract-tables.ts';
import { meteredFor, requireModel, usesModel } from '../extraction/use-model.ts';
import { folderOf } from '../files/blob-keys.ts';
import { loadReadingOfRun, loadSource } from '../files/file-cache.ts';
import { EXTRACT_SECTION } from '../jobs.ts';
import { shapeOf } from '../rows/row-keys.ts';
import { writeRows } from '../rows/write-rows.ts';
import { type Assignment, defineWork } from '../runs/define-work.ts';
import type { Product } from '../runs/store-results.ts';
import type { Services } from '../services.ts';
import { pageSpans } from './page-spans.ts';
import { setupOf, tablesFor } from './run-setup.ts';

/** A section's pages, as the engine is told of them. */
interface Pages {
  readonly file: SourceFile;
  readonly spans: readonly PageSpan[];
  readonly control: TaskControl & { readonly reading?: Uint8Array };
}

interface Extraction {
  readonly tables: readonly ExtractedTable[];
  readonly unreadPages: readonly number[];
  readonly usage: Partial<Usage>;
}

/** Routes a section and, where that gives it a destination, cuts its PDF and extracts its rows. */
export const extractSectionTask = (services: Services): Task =>
  defineWork(services, EXTRACT_SECTION, async (assignment) => {
    const { projectId, runId, work, control } = assignment;
    const { db, blobs } = services;
    const [setup, file, reading] = await Promise.all([
      setupOf(db, projectId, runId),
      loadSource(blobs, { ...work, id: work.referenceId }),
      loadReadingOfRun(blobs, work.readingBlobKey),
    ]);
    const pages = { file, spans: pageSpans(work.spans), control: { ...control, reading } };
    const chosen = work.section?.route;
    const routing = chosen ? chosenRoute(chosen) : await route(services, assignment, pages, setup.rules);
    if (routing.destination) {
      return produce(services, assignment, pages, routing, await tablesFor(db, projectId, setup, routing.destination));
    }
    // Without a work item it is held like any other section, and a person's choice of route makes a new one.
    return {
      unreadPages: [],
      async write(trx, run) {
        await saveRouting(trx, run, work.segmentId, { ...routing, revision: work.revision });
        await deleteWorkItems(trx, [work.segmentId]);
      },
    };
  });

async function route(
  services: Services,
  { projectId, work }: Assignment,
  { file, spans, control }: Pages,
  rules: readonly RoutingRule[],
): Promise<RoutingDecision> {
  const { engine } = services;
  if (usesModel(work.config)) {
    const { pages } = await engine.readTexts(file, spans, control);
    const choices = rules.map(({ name, description, sectionTypes, cues }) => ({
      name,
      description: [description, ...sectionTypes, ...cues].filter(Boolean).join('; '),
    }));
    const { scores, flags } = await requireModel(services).scoreRules(
      pages,
      choices,
      meteredFor(services, projectId, control.signal),
    );
    return decideRoute(rules, scores, flags);
  }
  const needsText = rules.some(({ cues }) => cues.length > 0);
  const pages = needsText ? (await engine.readTexts(file, spans, control)).pages : [];
  const text = pages.flatMap(({ rows }) => rows.flat().map((cell) => cell.text)).join('\n');
  return decideRoute(rules, scoreRules(rules, work.title, text));
}

async function extract(
  services: Services,
  { projectId, work }: Assignment,
  { file, spans, control }: Pages,
  tables: readonly TableRevision[],
): Promise<Extraction> {
  if (tables.length === 0) return { tables: [], unreadPages: [], usage: {} };
  const request = { spans, tables: tables.map(({ schema }) => shapeOf(schema)), useModel: usesModel(work.config) };
  return extractTables(services, projectId, file, request, control);
}

async function produce(
  services: Services,
  assignment: Assignment,
  pages: Pages,
  routing: RoutingDecision,
  tables: readonly TableRevision[],
): Promise<Product> {
  const { projectId, runId, work } = assignment;
  const { referenceId, segmentId, revision, language } = work;
  const numbers = pagesIn(pages.spans);
  const title = [work.title, work.section?.identifier].filter(Boolean).join(' ');
  const [pdf, extraction] = await Promise.all([
    services.engine.cutPages(pages.file, { title, language, pages: numbers }, pages.control),
    extract(services, assignment, pages, tables),
  ]);
  const id = newId();
  const filesBlobKey = `${folderOf(projectId, referenceId)}section-${id}`;
  await services.blobs.put(filesBlobKey, pdf);

  const owners = { projectId, referenceId, runId, segmentId, revision };
  const files = { filesBlobKey, pdfSize: pdf.length, assets: [] };
  const content = {
    id,
    ...owners,
    ...files,
    language,
    path: [title],
    markdown: '',
    origin: { spans: pages.spans, routing },
  };
  const pagesExtracted = tables.length > 0 ? numbers.length : 0;
  return {
    unreadPages: extraction.unreadPages,
    rows: { content, chunks: [] },
    usage: { ...extraction.usage, pagesExtracted, pagesRetried: work.attempts > 1 ? numbers.length : 0 },
    async write(trx, run, published) {
      await saveRouting(trx, run, segmentId, { ...routing, revision });
      await writeRows(trx, run, { ...content, published }, tables, extraction.tables);
    },
  };
}

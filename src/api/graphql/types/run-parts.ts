import type { Failure, PageProgress, Tally } from '../../../store/model.ts';
import { builder, enumOf } from '../builder.ts';

export const FailureType = builder.objectRef<Failure>('Failure').implement({
  description: 'Why background work failed.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'One of the codes that errors have in `extensions.code`.' }),
    message: t.exposeString('message', { description: 'The cause, and what to do.' }),
  }),
});

const StageEnum = enumOf('ReadingStage', 'How pages are being read.', {
  READING: 'From their text layer.',
  OCR: 'From their image.',
});

export const PageProgressType = builder.objectRef<PageProgress>('PageProgress').implement({
  description: 'How far the reading of pages has come.',
  fields: (t) => ({
    stage: t.field({
      type: StageEnum,
      description: 'What is being done.',
      resolve: ({ stage }) => (stage === 'ocr' ? 'OCR' : 'READING'),
    }),
    done: t.exposeInt('done', { description: 'Pages done in this stage.' }),
    total: t.exposeInt('total', { description: 'Pages that this stage is so far known to need.' }),
  }),
});

export const CountsType = builder.objectRef<Tally>('RunCounts').implement({
  description: "A run's chapters of every type, or its sections, counted.",
  fields: (t) => ({
    total: t.exposeInt('segments', {
      description: 'All of them: the sum of held, inProgress, succeeded, failed and skipped.',
    }),
    held: t.exposeInt('held', { description: 'Waiting for a person.' }),
    inProgress: t.exposeInt('unfinished', { description: 'Queued or running.' }),
    succeeded: t.exposeInt('succeeded', { description: 'Ingested.' }),
    failed: t.exposeInt('failed', { description: 'Failed.' }),
    skipped: t.int({
      description: 'Rejected, or left when the run was closed.',
      resolve: ({ segments, held, unfinished, succeeded, failed }) => segments - held - unfinished - succeeded - failed,
    }),
    heldRows: t.exposeInt('heldRows', { description: 'Rows that wait for a person.' }),
    waitingRows: t.exposeInt('waitingRows', { description: 'Rows that wait for their parent.' }),
    needingReview: t.exposeInt('needingReview', {
      description: 'Flagged or held, whatever their ingestion status. Rows count too.',
    }),
  }),
});

import type { ChapterType, SplitMethod, SplitStatus } from '../../../splitting/book/book-split.ts';
import type { IngestionStatus, ReviewPolicy, ReviewState, RunState } from '../../../store/model.ts';
import { enumOf } from '../builder.ts';

export const ChapterTypeEnum = enumOf<ChapterType>('ChapterType', 'What part of a book a chapter is.', {
  CHAPTER: 'A chapter.',
  LESSON: 'A lesson.',
  SURAH: 'A surah.',
  UNIT: "A unit's opening pages. Its lessons are chapters of their own.",
  FRONT_MATTER: 'What comes before the first chapter.',
  APPENDIX: 'An appendix.',
  BACK_MATTER: 'What comes after the last chapter, such as an index.',
});

export const SplitMethodEnum = enumOf<SplitMethod>('SplitMethod', 'The strongest evidence that placed a chapter.', {
  OUTLINE: "The file's bookmarks, checked against its pages.",
  TOC: 'The printed contents.',
  HEADER_SCAN: 'Markers and typography on the pages alone.',
  HEURISTIC: 'Equal ranges of pages.',
  FULL_DOC: 'None: the whole file is one chapter.',
  MANUAL: "A person's own cut.",
});

export const SplitStatusEnum = enumOf<SplitStatus>('SplitStatus', 'How well an analysis went.', {
  SUCCESS: 'Every chapter was placed.',
  PARTIAL: 'Some contents entries could not be placed; `failedEntries` lists them.',
  INFERRED: 'No structure was found, so the chapters are equal ranges or the whole file.',
  FAILED: 'The file could not be split.',
});

export const RunStateEnum = enumOf<RunState>(
  'RunState',
  'Where a run stands. An edit or a retry takes a finished run back to RUNNING.',
  {
    RUNNING: 'It is being analysed, or chapters are being ingested.',
    WAITING_FOR_REVIEW: 'All that is left is held for a person.',
    SUCCEEDED: 'All work succeeded and every page was read.',
    PARTIALLY_SUCCEEDED: 'Some work succeeded, and other work failed or some pages could not be read.',
    FAILED: 'Nothing succeeded; `stateReason` says why.',
    CANCELLED: 'A person cancelled it. This is final.',
    SUPERSEDED: 'A newer run took its place. This is final.',
  },
);

export const ReviewPolicyEnum = enumOf<ReviewPolicy>(
  'ReviewPolicy',
  'Which chapters wait for approval before they are ingested.',
  {
    HOLD_FLAGGED: 'The flagged ones. The others go ahead.',
    HOLD_ALL: 'All of them.',
    HOLD_NONE: 'None. Flagged ones are still listed in the review queue.',
  },
);

export const ReviewStateEnum = enumOf<ReviewState>(
  'ReviewState',
  'What the splitter, or then a person, made of a chapter.',
  {
    UNFLAGGED: 'The splitter saw no cause for doubt.',
    FLAGGED: 'A person should look; `reasons` says why.',
    APPROVED: 'A person accepted it, or placed it.',
    REJECTED: 'A person left it out of ingestion.',
  },
);

export const IngestionStatusEnum = enumOf<IngestionStatus>(
  'IngestionStatus',
  "Where the work on a chapter's current revision stands.",
  {
    PENDING: 'It is held for review.',
    QUEUED: 'It waits for a worker.',
    RUNNING: 'A worker has it, or will try it again shortly.',
    SUCCEEDED: 'Its PDF, Markdown and chunks are stored.',
    FAILED: 'It failed; `error` says why.',
    SKIPPED: 'It was rejected or merged away, or its run was closed first.',
  },
);

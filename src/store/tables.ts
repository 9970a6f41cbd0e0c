import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { Span } from '../document/span.ts';
import type { ChapterType, SplitMethod, Subheading } from '../splitting/book/book-split.ts';
import type {
  Analysis,
  Change,
  Correction,
  EditAction,
  Failure,
  GivenChapter,
  Metadata,
  PageProgress,
  ReviewPolicy,
  ReviewState,
  Role,
  RunKind,
  RunState,
  SplitterConfig,
  StoredAsset,
  Tally,
  WorkStatus,
} from './model.ts';
import type { OperationsTables } from './operations-tables.ts';
import type { Origin, Routing, SectionFacts } from './packets/model.ts';
import type { PacketTables } from './packets/tables.ts';

/** Read as data, written through `toJson`. */
export type Json<T> = ColumnType<
  T,
  null extends T ? string | null | undefined : string,
  null extends T ? string | null : string
>;

export interface Tables extends OperationsTables, PacketTables {
  projects: ProjectsTable;
  apiKeys: ApiKeysTable;
  secrets: { name: string; value: string };
  splitters: SplittersTable;
  splitterVersions: SplitterVersionsTable;
  references: ReferencesTable;
  splitRuns: SplitRunsTable;
  recognisedPages: { blobKey: string; referenceId: string };
  segments: SegmentsTable;
  workItems: WorkItemsTable;
  contents: ContentsTable;
  chunks: ChunksTable;
  edits: EditsTable;
}

interface ProjectsTable {
  id: string;
  name: string;
  isDefault: Generated<boolean>;
  createdAt: Generated<Date>;
}

/** Every such row belongs to one project. */
export interface Owned {
  id: string;
  projectId: string;
}

interface ApiKeysTable extends Owned {
  name: string;
  role: Role;
  isOperator: Generated<boolean>;
  keyHash: string;
  consoleKeyHash: string | null;
  hint: string;
  createdAt: Generated<Date>;
  revokedAt: Date | null;
}

interface SplittersTable extends Owned {
  name: string;
  createdAt: Generated<Date>;
}

interface SplitterVersionsTable extends Owned {
  splitterId: string | null;
  number: number;
  config: Json<SplitterConfig>;
  createdAt: Generated<Date>;
}

interface ReferencesTable extends Owned {
  sha256: string;
  fileName: string | null;
  contentType: string;
  byteSize: number;
  pageCount: number | null;
  title: string;
  foldedTitle: string;
  statedLanguage: string | null;
  detectedLanguage: string | null;
  language: GeneratedAlways<string | null>;
  metadata: Json<Metadata>;
  sourceBlobKey: string;
  readingBlobKey: string | null;
  currentRunId: string | null;
  pendingRunId: string | null;
  latestRunId: GeneratedAlways<string | null>;
  createdAt: Generated<Date>;
}

interface SplitRunsTable extends Owned {
  referenceId: string;
  kind: RunKind;
  splitterVersionId: string;
  release: string;
  reviewPolicy: ReviewPolicy;
  correctionsRunId: string | null;
  correctionsSince: string | null;
  givenChapters: Json<readonly GivenChapter[] | null>;
  attemptToken: string | null;
  readingBlobKey: string | null;
  planClosed: Generated<boolean>;
  analysis: Json<Analysis | null>;
  analysisProgress: Json<PageProgress | null>;
  analysisError: Json<Failure | null>;
  state: RunState;
  stateReason: string | null;
  tally: Json<Tally>;
  revision: Generated<number>;
  version: Generated<number>;
  createdAt: Generated<Date>;
  updatedAt: Generated<Date>;
  finishedAt: Date | null;
}

interface SegmentsTable extends Owned {
  referenceId: string;
  runId: string;
  position: number;
  parentId: string | null;
  path: Json<readonly string[]>;
  spans: Json<readonly [Span, ...Span[]]>;
  type: ChapterType;
  title: string;
  number: string | null;
  statedPage: string | null;
  printedPageStart: string | null;
  printedPageEnd: string | null;
  pageVerified: boolean;
  method: SplitMethod;
  confidence: number;
  reasons: Json<readonly string[]>;
  subheadings: Json<readonly Subheading[]>;
  section: Json<SectionFacts | null>;
  routing: Json<Routing | null>;
  reviewState: ReviewState;
  held: boolean;
  corrections: Json<readonly Correction[]>;
  removed: Generated<boolean>;
  closed: Generated<boolean>;
  needsReview: GeneratedAlways<boolean>;
  reviewOrder: GeneratedAlways<number>;
  revision: number;
  workRevision: number;
  runVersion: number;
}

interface WorkItemsTable {
  key: string;
  runId: string;
  segmentId: string;
  revision: number;
  destination: 'INGESTION' | 'EXTRACTION';
  fromEdit: boolean;
  status: WorkStatus;
  attemptToken: string | null;
  attempts: Generated<number>;
  progress: Json<PageProgress | null>;
  error: Json<Failure | null>;
  unreadPages: Generated<number[]>;
  runVersion: number;
}

interface ContentsTable extends Owned {
  referenceId: string;
  runId: string;
  segmentId: string;
  revision: number;
  published: boolean;
  language: string;
  path: Json<readonly string[]>;
  markdown: string;
  filesBlobKey: string | null;
  pdfSize: number | null;
  origin: Json<Origin | null>;
  assets: Json<readonly StoredAsset[]>;
}

interface ChunksTable extends Owned {
  contentId: string;
  position: number;
  contentHash: string;
  text: string;
  headings: Json<readonly string[]>;
  pageStart: number | null;
  pageEnd: number | null;
  printedPageStart: string | null;
  printedPageEnd: string | null;
  terms: string;
}

interface EditsTable extends Owned {
  referenceId: string;
  runId: string | null;
  action: EditAction;
  keyId: string;
  keyName: string;
  changes: Json<readonly Change[]>;
  createdAt: Generated<Date>;
}

import { createHash } from 'node:crypto';
import { createReadStream, openAsBlob } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  AddLibraryBookDetailsDocument,
  ChaptersToReviewDocument,
  type ChaptersToReviewQuery,
  FollowLibraryBookDocument,
  LibraryBookDocument,
  LibraryContentsDocument,
  type LibraryContentsQuery,
  RetryLibraryBookDocument,
  type LibraryRunFragment as Run,
  SplitLibraryBookDocument,
  type SplitReferenceInput,
} from '../../api/generated/operations.ts';
import { hasCode } from '../../document/fascicle-error.ts';
import type { Additions } from '../../workflows/references/add-details.ts';
import { refuseUnreadable } from '../files/read-source.ts';
import { type ServiceClient, ServiceDown } from '../service-client.ts';
import type { Bar } from '../terminal/progress-bars.ts';
import type { Details } from './read-manifest.ts';

const MAX_LISTED_CHAPTERS = 500;

export interface Book extends Details {
  /** Relative to the folder. */
  readonly file: string;
}

export interface Outcome extends Partial<Additions> {
  readonly file: string;
  /** `skipped`: the project had the book, and nothing was left to do. `partial`: some of it could not be read. */
  readonly result: 'loaded' | 'skipped' | 'partial' | 'failed';
  readonly message?: string;
  readonly referenceId?: string;
  readonly runId?: string;
  readonly totalChapters?: number;
  readonly toReview: ChaptersToReviewQuery['splitRun']['chapters']['nodes'];
}

export interface LoaderSettings {
  readonly folder: string;
  readonly password: string | undefined;
  readonly split: Omit<SplitReferenceInput, 'referenceId'>;
}

interface Stored {
  readonly id: string;
  readonly latestRun: Run | null;
  readonly additions?: Additions;
}

/** Takes each book from wherever an earlier attempt left it to the point where it is done or waits for a person. */
export class LibraryLoader {
  readonly #client: ServiceClient;
  readonly #settings: LoaderSettings;
  readonly #stored: ReadonlyMap<string, Stored>;
  readonly #firstByHash = new Map<string, { readonly file: string; readonly stored: Promise<Stored> }>();
  /** Files are hashed in turn, so that of two copies the first is the one that is loaded. */
  #hashing: Promise<unknown> = Promise.resolve();

  static async connect(client: ServiceClient, settings: LoaderSettings): Promise<LibraryLoader> {
    const stored = new Map<string, Stored>();
    let page: LibraryContentsQuery['references'] | undefined;
    do {
      page = (await client.request(LibraryContentsDocument, { after: page?.pageInfo.endCursor })).references;
      for (const reference of page.nodes) stored.set(reference.sha256, reference);
    } while (page.pageInfo.hasNextPage);
    return new LibraryLoader(client, settings, stored);
  }

  private constructor(client: ServiceClient, settings: LoaderSettings, stored: ReadonlyMap<string, Stored>) {
    this.#client = client;
    this.#settings = settings;
    this.#stored = stored;
  }

  /** It throws only where the next book would fail in the same way. */
  async load(book: Book, show: (bar: Bar) => void): Promise<Outcome> {
    try {
      return await this.#load(book, show);
    } catch (error) {
      const isRefused = hasCode(error, 'UNAUTHENTICATED') || hasCode(error, 'FORBIDDEN');
      if (isRefused || error instanceof ServiceDown) throw error;
      return { file: book.file, result: 'failed', message: (error as Error).message, toReview: [] };
    }
  }

  async #load(book: Book, show: (bar: Bar) => void): Promise<Outcome> {
    const { file } = book;
    const path = join(this.#settings.folder, file);
    show({ label: `Uploading ${file}`, done: 0, total: 0 });
    const hashed = this.#hashing.then(() => sha256Of(path));
    this.#hashing = hashed.catch(() => {});
    const hash = await hashed;
    const twin = this.#firstByHash.get(hash);
    if (twin) {
      // Where the first copy failed, its own line says so.
      const first = await twin.stored.catch(() => null);
      const additions = first && (await this.#addDetails(first.id, book));
      return { file, result: 'skipped', message: `the same file as ${twin.file}`, ...additions, toReview: [] };
    }
    const storing = this.#store(book, path, hash);
    this.#firstByHash.set(hash, { file, stored: storing });

    const stored = await storing;
    const started = await this.#start(stored);
    const run = await this.#follow(started, (latest) => show(barOf(file, latest)));
    return {
      file,
      ...resultOf(run, started === stored.latestRun && started.state !== 'RUNNING'),
      ...stored.additions,
      referenceId: stored.id,
      runId: run.id,
      totalChapters: run.totalChapters,
      toReview: await this.#toReview(run),
    };
  }

  async #store(book: Book, path: string, hash: string): Promise<Stored> {
    const known = this.#stored.get(hash);
    return known ? { ...known, additions: await this.#addDetails(known.id, book) } : this.#upload(book, path);
  }

  async #addDetails(id: string, { title, language, metadata }: Details): Promise<Additions | undefined> {
    if (!title && !language && Object.keys(metadata).length === 0) return undefined;
    const input = { id, title, language, metadata };
    const { added, differences } = (await this.#client.request(AddLibraryBookDetailsDocument, { input }))
      .addReferenceDetails;
    return {
      added,
      differences: differences.map(({ field, stored, sent }) => ({
        field,
        stored: JSON.parse(stored),
        sent: JSON.parse(sent),
      })),
    };
  }

  async #upload(book: Book, path: string): Promise<Stored> {
    const { id, duplicate, added, differences } = await this.#client
      .upload(await openAsBlob(path), basename(path), book, this.#settings.password)
      .catch(async (error) => {
        if (!(error instanceof ServiceDown)) throw error;
        // A proxy may hang up on one large file. If the service still answers, only this book has failed.
        await this.#client.request(LibraryContentsDocument, {});
        throw new Error('The connection was closed during its upload.');
      });
    if (!duplicate) return { id, latestRun: null };
    return {
      id,
      additions: { added, differences },
      ...(await this.#client.request(LibraryBookDocument, { id })).reference,
    };
  }

  /** A run that a person cancelled stays so. */
  async #start({ id, latestRun: run }: Stored): Promise<Run> {
    if (!run) {
      const input = { ...this.#settings.split, referenceId: id };
      return (await this.#client.request(SplitLibraryBookDocument, { input })).splitReference;
    }
    const canRetry = run.state !== 'CANCELLED' && (run.error !== null || run.counts.failed > 0);
    return canRetry ? (await this.#client.request(RetryLibraryBookDocument, { runId: run.id })).retryRun : run;
  }

  async #follow(run: Run, onChange: (run: Run) => void): Promise<Run> {
    let latest = run;
    // A service that is shutting down ends its subscriptions early.
    while (latest.state === 'RUNNING') {
      onChange(latest);
      for await (const { ingestionProgress } of this.#client.subscribe(FollowLibraryBookDocument, { runId: run.id })) {
        latest = ingestionProgress.run;
        if (latest.state !== 'RUNNING') break;
        onChange(latest);
      }
    }
    return latest;
  }

  async #toReview({ id, counts }: Run): Promise<Outcome['toReview']> {
    if (counts.needingReview === 0) return [];
    const { splitRun } = await this.#client.request(ChaptersToReviewDocument, {
      runId: id,
      first: MAX_LISTED_CHAPTERS,
    });
    return splitRun.chapters.nodes;
  }
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash).catch((error) => refuseUnreadable(path, error));
  return hash.digest('hex');
}

function barOf(file: string, { progress, counts }: Run): Bar {
  if (progress) return { ...progress, label: `${progress.stage === 'OCR' ? 'OCR of' : 'Reading'} ${file}` };
  const label = `${counts.total > 0 ? 'Ingesting' : 'Splitting'} ${file}`;
  return { label, done: counts.total - counts.inProgress, total: counts.total };
}

function resultOf({ state, stateReason, error, counts }: Run, wasDone: boolean): Pick<Outcome, 'result' | 'message'> {
  const message = error?.message ?? stateReason ?? undefined;
  if (state === 'FAILED') return { result: 'failed', message };
  if (state === 'CANCELLED') return { result: 'skipped', message: 'its run was cancelled' };
  if (state === 'SUPERSEDED') return { result: 'skipped', message: 'a newer run took over' };
  if (state === 'PARTIALLY_SUCCEEDED' || counts.failed > 0) return { result: 'partial', message };
  return wasDone ? { result: 'skipped', message: 'already in the project' } : { result: 'loaded' };
}

interface AboutRun {
  readonly referenceId: string;
  readonly runId: string;
}

export type NewEvent = AboutRun &
  (
    | { readonly type: 'chapter.ingested'; readonly segmentId: string; readonly revision: number }
    | {
        readonly type: 'chapter.withdrawn';
        readonly segmentId: string;
        readonly reason: 'edited' | 'rejected' | 'superseded' | 'deleted';
      }
    | { readonly type: 'review.needed' }
    | { readonly type: 'run.finished'; readonly state: string }
  );

export interface StoredEvent {
  readonly id: string;
  readonly projectId: string;
  readonly type: string;
  /** As callers see it, with global ids. */
  readonly data: Record<string, unknown>;
  readonly createdAt: Date;
}

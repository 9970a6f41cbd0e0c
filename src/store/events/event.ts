interface AboutRun {
  readonly referenceId: string;
  readonly runId: string;
}

interface AboutRow {
  readonly segmentId: string;
  readonly tableId: string;
  readonly rowId: string;
}

export type WithdrawalReason = 'edited' | 'rejected' | 'superseded' | 'deleted';

export type NewEvent =
  RunEvent | { readonly type: 'reference.updated'; readonly referenceId: string; readonly fields: readonly string[] };

type RunEvent = AboutRun &
  (
    | { readonly type: 'chapter.ingested'; readonly segmentId: string; readonly revision: number }
    | {
        readonly type: 'chapter.withdrawn';
        readonly segmentId: string;
        readonly reason: WithdrawalReason;
      }
    | (AboutRow & { readonly type: 'row.accepted'; readonly revision: number; readonly parentId: string | null })
    | (AboutRow & { readonly type: 'row.withdrawn'; readonly reason: WithdrawalReason | 'held' })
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

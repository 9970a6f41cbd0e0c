import { request } from '../api/request.ts';
import { seen } from '../api/seen.ts';
import {
  ApproveChaptersDocument,
  MergeChaptersDocument,
  MoveBoundaryDocument,
  RejectChaptersDocument,
  RenameChapterDocument,
  RetypeChapterDocument,
  ShiftChaptersDocument,
  SplitChapterDocument,
} from '../generated/operations.ts';
import { anchorOf, type Editor } from './cut.ts';

/** Each edit names the revisions on screen, so that one made on a stale view is refused. */
export const runEditor = (run: { id: string; revision: number }): Required<Editor> => ({
  async rename(cut, { title, number, type }) {
    let chapter = seen(cut);
    if (title !== cut.title || number !== cut.number) {
      const { renameChapter } = await request(RenameChapterDocument, { chapter, title, number });
      chapter = renameChapter.chapters.find(({ id }) => id === cut.id) ?? chapter;
    }
    if (type !== cut.type) await request(RetypeChapterDocument, { chapter, type });
  },
  move: (cut, start) => request(MoveBoundaryDocument, { chapter: seen(cut), start: anchorOf(cut, start) }),
  split: (cut, start, naming) =>
    request(SplitChapterDocument, { chapter: seen(cut), start: anchorOf(cut, start), ...naming }),
  merge: (first, second) => request(MergeChaptersDocument, { chapters: [seen(first), seen(second)] }),
  shift: (from, pages) =>
    request(ShiftChaptersDocument, { runId: run.id, revision: run.revision, pages, from: from.id }),
  judge(cuts, verdict) {
    const chapters = cuts.map(seen);
    return verdict === 'approve'
      ? request(ApproveChaptersDocument, { chapters })
      : request(RejectChaptersDocument, { chapters });
  },
});

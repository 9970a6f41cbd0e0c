import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApi } from '../api/use-api.ts';
import { type List, useList } from '../api/use-list.ts';
import {
  ReviewCountDocument,
  ReviewQueueDocument,
  RowQueueDocument,
  SectionQueueDocument,
} from '../generated/operations.ts';
import { usePdf } from '../pages/use-pdf.ts';
import { Screen } from '../ui/screen.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { sentence } from '../ui/words.ts';
import { CutReview, type DoubtfulCut } from './cut-review.tsx';
import { RowReview, SectionReview } from './packet-reviews.tsx';
import { type Queue, useQueue } from './use-queue.ts';

function OneAtATime<Item extends { id: string }>({
  list,
  children,
}: {
  list: List<Item>;
  children(item: Item, queue: Queue<Item>): ReactElement;
}): ReactElement {
  const queue = useQueue(list);
  const done = (
    <Empty icon={CheckCheck} title="Nothing to review">
      Whatever is in doubt waits here, with its pages and the reason.
    </Empty>
  );
  return <Loaded query={list}>{() => (queue.item ? children(queue.item, queue) : done)}</Loaded>;
}

/** The file stays open from one of its cuts to the next. */
function CutInFile({ cut, queue }: { cut: DoubtfulCut; queue: Queue<DoubtfulCut> }): ReactElement {
  return (
    <CutReview
      key={`${cut.id} ${cut.revision}`}
      cut={cut}
      queue={queue}
      pdf={usePdf(cut.pageStart === null ? null : cut.reference.fileUrl)}
    />
  );
}

function Cuts(): ReactElement {
  const list = useList(ReviewQueueDocument, {}, ({ reviewQueue }) => reviewQueue);
  return <OneAtATime list={list}>{(cut, queue) => <CutInFile cut={cut} queue={queue} />}</OneAtATime>;
}

function Sections(): ReactElement {
  const list = useList(SectionQueueDocument, {}, ({ sectionReviewQueue }) => sectionReviewQueue);
  return <OneAtATime list={list}>{(section, queue) => <SectionReview section={section} queue={queue} />}</OneAtATime>;
}

function Rows(): ReactElement {
  const list = useList(RowQueueDocument, {}, ({ rowReviewQueue }) => rowReviewQueue);
  return <OneAtATime list={list}>{(row, queue) => <RowReview row={row} queue={queue} />}</OneAtATime>;
}

const QUEUES = { cuts: Cuts, sections: Sections, rows: Rows };
const KINDS = ['cuts', 'sections', 'rows'] as const;

export function ReviewScreen(): ReactElement {
  const query = useApi(ReviewCountDocument, {});
  const { values, set } = useAddressState('of');
  const waiting = (kind: (typeof KINDS)[number]): number => query.data?.[kind].totalCount ?? 0;
  const chosen = KINDS.find((kind) => kind === values.of);
  const shown = chosen ?? KINDS.find(waiting) ?? 'cuts';
  // Once picked, a queue stays: the next key must not land on something of another kind.
  if (!chosen && query.data && !query.isFetching) set({ of: shown });
  const Shown = QUEUES[shown];
  const choices = KINDS.map((kind) => [kind, `${sentence(kind)} ${waiting(kind) || ''}`.trim()] as const);
  return (
    <Screen
      title="Review"
      detail={<Segmented label="Queue" choices={choices} value={shown} onChange={(of) => set({ of })} />}
    >
      <Loaded query={query}>{() => <Shown />}</Loaded>
    </Screen>
  );
}

import type { ReactElement } from 'react';
import { useList } from '../api/use-list.ts';
import { HistoryDocument } from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Reasons } from '../ui/reasons.tsx';
import { Loaded, ShowMore } from '../ui/states.tsx';
import { moment, sentence } from '../ui/words.ts';
import { describeChange } from './describe-change.ts';

export function HistoryDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const list = useList(HistoryDocument, { id }, ({ reference }) => reference.history);
  return (
    <Dialog title="History" onClose={onClose}>
      <div className="dialog-body history">
        <Loaded query={list}>
          {({ nodes }) =>
            nodes.length === 0 ? (
              <p className="muted">Nobody has changed anything yet.</p>
            ) : (
              nodes.map((edit) => (
                <div key={edit.id}>
                  <strong>{sentence(edit.action)}</strong>{' '}
                  <small>
                    <bdi>{edit.keyName}</bdi> · {moment(edit.createdAt)}
                  </small>
                  <Reasons reasons={edit.changes.map(describeChange)} />
                </div>
              ))
            )
          }
        </Loaded>
        <ShowMore list={list} />
      </div>
    </Dialog>
  );
}

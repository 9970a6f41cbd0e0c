import type { ReactElement } from 'react';
import { useList } from '../api/use-list.ts';
import { HistoryDocument, type HistoryQuery } from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Reasons } from '../ui/reasons.tsx';
import { Loaded, ShowMore } from '../ui/states.tsx';
import { moment, sentence } from '../ui/words.ts';

type Change = HistoryQuery['reference']['history']['nodes'][number]['changes'][number];

const shown = (value: unknown): string => (value === null || value === undefined ? 'none' : JSON.stringify(value));

function describe({ before, after, chapter, section }: Change): string {
  const name = chapter?.title ?? section?.label;
  const subject = name ? `“${name}”: ` : '';
  if (!before || !after) return `${subject}${before ? 'removed' : 'added'}`;
  const fields = Object.keys({ ...before, ...after }).map((name) => {
    const words = name.replace(/[A-Z]/g, ' $&').toLowerCase();
    return `${words} from ${shown(before[name])} to ${shown(after[name])}`;
  });
  return subject + fields.join(', ');
}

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
                  <Reasons reasons={edit.changes.map(describe)} />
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

import './library.css';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useList } from '../api/use-list.ts';
import { useRole } from '../api/viewer.ts';
import { LibraryDocument, type ReferenceFilter } from '../generated/operations.ts';
import { Button } from '../ui/button.tsx';
import { BareSelect, SearchBox } from '../ui/fields.tsx';
import { LANGUAGE_FILTER } from '../ui/languages.ts';
import { Screen } from '../ui/screen.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Empty, Loaded, ShowMore } from '../ui/states.tsx';
import { useStore } from '../ui/store.ts';
import { useAddressState } from '../ui/use-address-state.ts';
import { count, facts } from '../ui/words.ts';
import { AddFiles } from './add-files.tsx';
import { ReferenceTable } from './reference-table.tsx';
import { UploadList } from './upload-list.tsx';
import { isOnItsWay, uploads } from './uploads.ts';
import { Welcome } from './welcome.tsx';

const VIEWS: Readonly<Record<string, readonly [string, ReferenceFilter]>> = {
  '': ['All', {}],
  review: ['To review', { needsReview: true }],
  running: ['In progress', { runState: ['RUNNING'] }],
  ready: ['Ready', { runState: ['SUCCEEDED'] }],
  failed: ['Failed', { runState: ['FAILED', 'PARTIALLY_SUCCEEDED'] }],
};

export function LibraryScreen(): ReactElement {
  const { values, settled, set } = useAddressState('title', 'view', 'language');
  const filter = {
    ...VIEWS[settled.view]?.[1],
    titleContains: settled.title || null,
    language: settled.language || null,
  };
  const list = useList(LibraryDocument, { filter }, ({ references }) => references);
  const filtered = [values, settled].flatMap(Object.values).some(Boolean);
  const total = list.data?.totalCount;
  const coming = useStore(uploads).filter(isOnItsWay).length;
  const admin = useRole('ADMIN');

  return (
    <Screen
      title="Library"
      detail={facts(total ? count(total, 'file') : null, coming > 0 && `${coming} on the way`)}
      actions={admin && <AddFiles />}
    >
      {(filtered || total !== 0) && (
        <div className="toolbar">
          <SearchBox
            label="Filter by title"
            value={values.title}
            onChange={({ target }) => set({ title: target.value })}
          />
          <BareSelect
            label="Language"
            choices={LANGUAGE_FILTER}
            value={values.language}
            onChange={({ target }) => set({ language: target.value })}
          />
          <Segmented
            label="Status"
            choices={Object.entries(VIEWS).map(([view, [label]]) => [view, label])}
            value={values.view}
            onChange={(view) => set({ view })}
          />
        </div>
      )}
      <UploadList />
      <div className="scroll">
        <Loaded query={list}>
          {({ nodes }) => {
            if (nodes.length > 0) return <ReferenceTable references={nodes} />;
            if (!filtered) return <Welcome />;
            const clear = <Button onClick={() => set({ title: '', view: '', language: '' })}>Clear the filters</Button>;
            return <Empty icon={SearchX} title="No file matches" actions={clear} />;
          }}
        </Loaded>
        <ShowMore list={list} />
      </div>
    </Screen>
  );
}

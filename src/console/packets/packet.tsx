import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useRole } from '../api/viewer.ts';
import type { ReferenceFragment, RunStatusFragment } from '../generated/operations.ts';
import { isOpen } from '../library/run-status.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { Loaded } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { readSections } from './read-sections.ts';
import { destinationOf, statusOf } from './section.ts';
import { SectionList } from './section-list.tsx';
import { SectionView } from './section-view.tsx';

export function Packet({ reference, run }: { reference: ReferenceFragment; run: RunStatusFragment }): ReactElement {
  const query = useQuery({ queryKey: ['sections', run.id], queryFn: () => readSections(run.id) });
  const { values, set } = useAddressState('section');
  const pdf = usePdf(reference.fileUrl);
  const editable = useRole('REVIEWER') && isOpen(run);
  return (
    <Loaded query={query}>
      {(data) => {
        const selected = data.sections.find(({ id }) => id === values.section) ?? data.sections[0];
        return (
          selected && (
            <div className="packet">
              <SectionList
                {...data}
                selected={selected}
                statusOf={statusOf}
                destinationOf={destinationOf}
                onSelect={({ id }) => set({ section: id })}
              />
              <SectionView
                key={selected.id}
                section={selected}
                runId={run.id}
                pdf={pdf}
                pageCount={reference.pageCount ?? 0}
                editable={editable}
              />
            </div>
          )
        );
      }}
    </Loaded>
  );
}

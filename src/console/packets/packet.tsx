import './packets.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRole } from '../api/viewer.ts';
import type { ReferenceFragment, RunStatusFragment, SectionFragment } from '../generated/operations.ts';
import { isOpen } from '../library/run-status.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { Dot } from '../ui/badge.tsx';
import { type Command, useCommands } from '../ui/commands.tsx';
import { Loaded } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { readSections, type Sections } from './read-sections.ts';
import { destinationOf, nameOf, pagesOf, statusOf } from './section.ts';
import { SectionView } from './section-view.tsx';

function SectionList({
  sections,
  skippedPages,
  selected,
  onSelect,
}: Sections & { selected: SectionFragment; onSelect(id: string): void }): ReactElement {
  const index = sections.indexOf(selected);
  const step = (key: string, label: string, to: SectionFragment | undefined): Command => ({
    key,
    label,
    enabled: to !== undefined,
    run: () => to && onSelect(to.id),
  });
  useCommands([step('j', 'Next section', sections[index + 1]), step('k', 'Previous section', sections[index - 1])]);
  return (
    <nav className="tree sections pane-start" aria-label="Sections">
      <ol>
        {sections.map((section) => (
          <li key={section.id}>
            <button type="button" aria-current={section === selected} onClick={() => onSelect(section.id)}>
              <Dot {...statusOf(section)} />
              <span className="grow">
                <span className="row">
                  <strong className="clip">
                    <bdi>{nameOf(section)}</bdi>
                  </strong>
                  <span className="tree-page">{pagesOf(section)}</span>
                </span>
                <small className="row">
                  {section.identifier && <bdi className="clip">{section.identifier}</bdi>}
                  <ArrowRight />
                  <bdi className="clip">{destinationOf(section)}</bdi>
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {skippedPages.length > 0 && (
        <p className="padded muted">Separator or blank pages, left out: {skippedPages.join(', ')}</p>
      )}
    </nav>
  );
}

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
              <SectionList {...data} selected={selected} onSelect={(section) => set({ section })} />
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

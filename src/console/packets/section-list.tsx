import './packets.css';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { SectionCutFragment } from '../generated/operations.ts';
import { Dot, type Status } from '../ui/badge.tsx';
import { stepTo, useCommands } from '../ui/commands.tsx';
import { nameOf, pagesOf } from './section.ts';

interface SectionListProps<Section> {
  readonly sections: readonly Section[];
  readonly skippedPages: readonly number[];
  readonly selected: Section;
  statusOf(section: Section): Status;
  /** A preview routes nothing. */
  destinationOf?(section: Section): string;
  onSelect(section: Section): void;
}

export function SectionList<Section extends SectionCutFragment>({
  sections,
  skippedPages,
  selected,
  statusOf,
  destinationOf,
  onSelect,
}: SectionListProps<Section>): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const at = sections.indexOf(selected);
  useEffect(() => void list.current?.children[at]?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [at]);
  useCommands([
    stepTo('j', 'Next section', sections[at + 1], onSelect),
    stepTo('k', 'Previous section', sections[at - 1], onSelect),
  ]);
  return (
    <nav className="tree sections pane-start" aria-label="Sections">
      <ol ref={list}>
        {sections.map((section, index) => (
          <li key={index}>
            <button type="button" aria-current={section === selected} onClick={() => onSelect(section)}>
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
                  {destinationOf && (
                    <>
                      <ArrowRight />
                      <bdi className="clip">{destinationOf(section)}</bdi>
                    </>
                  )}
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

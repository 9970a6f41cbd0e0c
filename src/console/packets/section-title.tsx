import type { ReactElement } from 'react';
import type { SectionCutFragment } from '../generated/operations.ts';
import { Badge, type Status } from '../ui/badge.tsx';
import { nameOf } from './section.ts';

export function SectionTitle({ section, status }: { section: SectionCutFragment; status: Status }): ReactElement {
  return (
    <div className="row pane-title">
      <h2 className="grow">
        <bdi>{nameOf(section)}</bdi> <bdi className="muted">{section.identifier}</bdi>
      </h2>
      <Badge {...status} />
    </div>
  );
}

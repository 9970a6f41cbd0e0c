import { FileSearch } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { PreviewPacketMutation, SectionCutFragment } from '../generated/operations.ts';
import { columnsIn, PageGrid } from '../pages/page-grid.tsx';
import { PagedView } from '../pages/paged-view.tsx';
import { Flag, Thumbnail } from '../pages/thumbnail.tsx';
import type { Pdf } from '../pages/use-pdf.ts';
import type { Status } from '../ui/badge.tsx';
import { Facts } from '../ui/facts.tsx';
import { directionOf } from '../ui/languages.ts';
import { WhyHere } from '../ui/reasons.tsx';
import { Empty } from '../ui/states.tsx';
import { useWidth } from '../ui/use-width.ts';
import { percent } from '../ui/words.ts';
import { firstPage, hasPage, nameOf, pagesOf } from './section.ts';
import { SectionList } from './section-list.tsx';
import { SectionTitle } from './section-title.tsx';

const statusOf = ({ needsReview }: SectionCutFragment): Status =>
  needsReview ? { tone: 'warn', label: 'Needs review' } : { tone: 'plain', label: 'Preview' };

const toneOf = (section: SectionCutFragment | undefined): string => (section?.needsReview ? 'warn' : 'accent');

/** The sections that a splitter would make, flagged on the packet's pages. */
export function ProposedSections({
  packet,
  pdf,
}: {
  packet: PreviewPacketMutation['previewPacket'];
  pdf: Pdf;
}): ReactElement {
  const { sections, pageCount } = packet;
  const [{ section: selected, page: current }, show] = useState({ section: sections[0], page: 1 });
  const grid = useRef<HTMLDivElement>(null);
  const width = useWidth(grid);
  if (!selected) return <Empty icon={FileSearch} tone="plain" title="No documents were found" />;

  const ownerOf = (page: number): SectionCutFragment | undefined =>
    hasPage(selected, page) ? selected : sections.findLast((section) => hasPage(section, page));
  const select = (section: SectionCutFragment): void => show({ section, page: firstPage(section) });
  const goTo = (page: number): void => show({ section: ownerOf(page) ?? selected, page });

  function thumbnail(page: number): ReactElement {
    const starting = sections.flatMap((section) =>
      section.pages.filter(({ start }) => start === page).map(({ yStart }) => ({ section, yStart })),
    );
    return (
      <Thumbnail
        pdf={pdf}
        page={page}
        current={current}
        tone={toneOf(ownerOf(page))}
        selected={ownerOf(page) === selected}
        starts={starting.map(({ yStart }) => yStart)}
        flags={starting.map(({ section, yStart }) => (
          <Flag
            key={yStart}
            tone={toneOf(section)}
            selected={section === selected}
            title={nameOf(section)}
            onClick={() => show({ section, page })}
          />
        ))}
        onPick={() => goTo(page)}
      />
    );
  }

  return (
    <div className="packet">
      <SectionList {...packet} selected={selected} statusOf={statusOf} onSelect={select} />
      <div className="split">
        <div ref={grid} className="pane well proposed-pages">
          <PageGrid
            label="Pages"
            pageCount={pageCount}
            current={current}
            columns={columnsIn(width)}
            width={width}
            direction={directionOf(packet.language)}
          >
            {thumbnail}
          </PageGrid>
        </div>
        <aside className="pane pane-end" aria-label="Section">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <div className="scroll padded stack proposed-facts" tabIndex={0}>
            <SectionTitle section={selected} status={statusOf(selected)} />
            <Facts items={{ Pages: pagesOf(selected), Confidence: percent(selected.confidence) }} />
            <WhyHere reasons={selected.reasons} />
          </div>
          <PagedView
            pdf={pdf}
            page={current}
            pageCount={pageCount}
            onPage={goTo}
            note={ownerOf(current) ? null : 'Left out'}
          />
        </aside>
      </div>
    </div>
  );
}

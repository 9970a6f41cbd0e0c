import './thumbnail.css';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { CutLine, PageView } from './page-view.tsx';
import type { Pdf } from './use-pdf.ts';

/** A chapter's or a section's colour, and whether it is the one that is looked at. */
interface Tint {
  readonly tone: string;
  readonly selected: boolean;
}

interface ThumbnailProps extends Tint, ComponentProps<'div'> {
  readonly pdf: Pdf;
  readonly page: number;
  /** The page that is looked at. */
  readonly current: number;
  /** Where something starts on this page: points from the top, or null for the top itself. */
  readonly starts: readonly (number | null)[];
  readonly flags: ReactNode;
  onPick(): void;
  onOpen?(): void;
}

export function Thumbnail({
  pdf,
  page,
  current,
  tone,
  selected,
  starts,
  flags,
  onPick,
  onOpen = onPick,
  ...rest
}: ThumbnailProps): ReactElement {
  return (
    <div
      className="thumbnail"
      data-page={page}
      data-tone={tone}
      data-selected={selected}
      data-starts={starts.includes(null)}
      {...rest}
    >
      <div className="flags">{flags}</div>
      <button
        type="button"
        className="thumbnail-page"
        tabIndex={page === current ? 0 : -1}
        aria-current={page === current}
        // One click picks it. A double click opens it, and so does Enter, which counts none.
        onClick={({ detail }) => (detail === 1 ? onPick() : onOpen())}
      >
        <PageView pdf={pdf} page={page} distance={Math.abs(page - current)}>
          {(size) => starts.map((y) => y !== null && <CutLine key={y} y={y} size={size} />)}
        </PageView>
      </button>
      <span className="thumbnail-number" aria-hidden>
        {page}
      </span>
    </div>
  );
}

/** Names what starts on a thumbnail. */
export function Flag({
  tone,
  selected,
  number,
  title,
  ...rest
}: Tint & ComponentProps<'button'> & { number?: string | null }): ReactElement {
  return (
    <button
      type="button"
      className="flag"
      tabIndex={-1}
      data-tone={tone}
      data-selected={selected}
      title={title}
      {...rest}
    >
      {number && <span>{number}</span>}
      <bdi className="clip">{title}</bdi>
    </button>
  );
}

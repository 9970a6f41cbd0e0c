import './page-grid.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Fragment, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Direction } from '../ui/languages.ts';

const PAGE_SHAPE = 1.41;
/** In pixels, as the style sheets lay them out: around the grid, beside a page, and above and below one. */
const [MARGIN, BESIDE, CAPTIONS] = [12, 16, 58];

const THUMBNAIL_WIDTH = 168;

export const columnsIn = (width: number): number => Math.max(2, Math.floor(width / THUMBNAIL_WIDTH));

interface PageGridProps {
  readonly label: string;
  readonly pageCount: number;
  /** Kept in view. */
  readonly current: number;
  readonly columns: number;
  readonly width: number;
  readonly direction: Direction;
  children(page: number): ReactNode;
}

/** Rows of pages, of which only those in view exist. */
export function PageGrid({
  label,
  pageCount,
  current,
  columns,
  width,
  direction,
  children,
}: PageGridProps): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const rowHeight = Math.round(((width - 2 * MARGIN) / columns - BESIDE) * PAGE_SHAPE + CAPTIONS);
  const rowCount = width > 0 ? Math.ceil(pageCount / columns) : 0;
  const rows = useVirtualizer({
    count: rowCount,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 1,
    paddingStart: MARGIN,
    paddingEnd: MARGIN,
  });

  const currentRow = Math.floor((current - 1) / columns);
  useEffect(() => {
    const view = scroller.current;
    if (!view || rowCount === 0) return;
    rows.measure();
    const top = MARGIN + currentRow * rowHeight;
    const [above, below] = [view.scrollTop - top, top + rowHeight - view.scrollTop - view.clientHeight];
    // A step scrolls as little as it can; a jump shows what lies on both sides.
    if (Math.max(above, below) > rowHeight) view.scrollTop = top - (view.clientHeight - rowHeight) / 2;
    else if (above > 0) view.scrollTop -= above + MARGIN;
    else if (below > 0) view.scrollTop += Math.min(below, -above - MARGIN);
  }, [rows, rowCount, currentRow, rowHeight]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={scroller} className="page-grid scroll" aria-label={label} dir={direction} tabIndex={0}>
      <div style={{ height: rowCount * rowHeight + 2 * MARGIN }}>
        {rows.getVirtualItems().map(({ index }) => (
          <div
            key={index}
            className="page-row"
            style={{
              top: MARGIN + index * rowHeight,
              height: rowHeight,
              gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
            }}
          >
            {Array.from({ length: columns }, (_, column) => index * columns + column + 1)
              .filter((page) => page <= pageCount)
              .map((page) => (
                <Fragment key={page}>{children(page)}</Fragment>
              ))}
          </div>
        ))}
      </div>
    </section>
  );
}

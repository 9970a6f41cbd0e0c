import './page-view.css';
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useWidth } from '../ui/use-width.ts';
import { drawPage, type PageSize } from './draw-page.ts';
import type { Pdf } from './use-pdf.ts';

const A4: PageSize = { width: 595, height: 842 };

/** A page that only flies past is never drawn. */
const DWELL_MS = 60;

/** Widths are rounded up to this, so that resizing a window does not draw at every pixel. */
const PIXEL_STEP = 160;

interface PageViewProps {
  readonly pdf: Pdf;
  readonly page: number;
  /** How many pages it lies from the one that is looked at. Nearer pages are drawn first. */
  readonly distance?: number;
  /** Marks to lay over the page once it is drawn. */
  children?(size: PageSize): ReactNode;
}

/** One page, as large as fits in its parent. */
export function PageView({ pdf: { document, failed }, page, distance = 0, children }: PageViewProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const pixels = Math.ceil((useWidth(frame) * Math.max(1.5, devicePixelRatio)) / PIXEL_STEP) * PIXEL_STEP;
  const [drawn, setDrawn] = useState<{ of: unknown; page: number; size: PageSize | null }>();

  const delay = useEffectEvent(() => DWELL_MS + 2 * Math.min(distance, 20));
  useEffect(() => {
    if (!document || pixels === 0) return;
    const wanted = new AbortController();
    const timer = setTimeout(async () => {
      const result = await drawPage(document, page, pixels, wanted.signal).catch(() => null);
      if (wanted.signal.aborted) return;
      if (result) holder.current?.replaceChildren(result.canvas);
      setDrawn({ of: document, page, size: result?.size ?? null });
    }, delay());
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [document, page, pixels]);

  const current = drawn?.of === document && drawn.page === page ? drawn : null;
  const state = current?.size ? 'drawn' : failed || current ? 'failed' : 'waiting';
  const { width, height } = drawn?.size ?? A4;
  return (
    <div ref={frame} className="page-frame">
      <div className="page" data-state={state} style={{ '--ratio': width / height } as CSSProperties}>
        <div ref={holder} className="page-canvas" role="img" aria-label={`Page ${page}`} />
        {state === 'failed' && <span className="page-failure">This page could not be drawn.</span>}
        {current?.size && children?.(current.size)}
      </div>
    </div>
  );
}

/** Where a chapter starts in mid-page. */
export function CutLine({ y, size }: { y: number; size: PageSize }): ReactElement {
  return <span className="cut-line" style={{ top: `${(100 * y) / size.height}%` }} />;
}

const reveal = (mark: HTMLElement | null): void => void mark?.scrollIntoView({ block: 'center' });

/** Marks a box that is given in points, and scrolls to it. */
export function BoxMark({
  box,
  size,
}: {
  box: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  size: PageSize;
}): ReactElement {
  const across = (points: number): string => `${(100 * points) / size.width}%`;
  const down = (points: number): string => `${(100 * points) / size.height}%`;
  const style = {
    left: across(box.left),
    top: down(box.top),
    width: across(box.right - box.left),
    height: down(box.bottom - box.top),
  };
  return <span ref={reveal} className="page-box" role="img" aria-label="The value, on its page" style={style} />;
}

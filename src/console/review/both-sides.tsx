import './review.css';
import { Scissors } from 'lucide-react';
import type { ReactElement } from 'react';
import { CutLine, PageView } from '../pages/page-view.tsx';
import type { Pdf } from '../pages/use-pdf.ts';
import type { Direction } from '../ui/languages.ts';

interface BothSidesProps {
  readonly pdf: Pdf;
  /** The first page after the cut. */
  readonly page: number;
  /** Where the cut is in mid-page. */
  readonly y: number | null;
  readonly direction: Direction;
}

export function BothSides({ pdf, page, y, direction }: BothSidesProps): ReactElement {
  return (
    <div className="sides-well">
      {' '}
      <div className="sides" dir={direction}>
        <figure>
          <figcaption dir="ltr">{page > 1 && `Page ${page - 1} · before the cut`}</figcaption>
          {page > 1 ? (
            <PageView pdf={pdf} page={page - 1} />
          ) : (
            <p className="sides-missing muted" dir="ltr">
              The file starts here.
            </p>
          )}
        </figure>
        <div className="sides-cut" data-hidden={y !== null}>
          <Scissors />
        </div>
        <figure>
          <figcaption dir="ltr">
            <strong>
              Page {page} · {y === null ? 'begins here' : 'begins at the line'}
            </strong>
          </figcaption>
          <PageView pdf={pdf} page={page}>
            {(size) => y !== null && <CutLine y={y} size={size} />}
          </PageView>
        </figure>
      </div>
    </div>
  );
}

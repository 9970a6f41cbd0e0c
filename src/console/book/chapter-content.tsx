import './chapter-content.css';
import { ExternalLink, FileClock, ImageOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useApi } from '../api/use-api.ts';
import { ChapterContentDocument, type ChapterContentQuery } from '../generated/operations.ts';
import { PageGrid } from '../pages/page-grid.tsx';
import { PageView } from '../pages/page-view.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { Checkbox } from '../ui/fields.tsx';
import type { Direction } from '../ui/languages.ts';
import { Markdown } from '../ui/markdown.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useWidth } from '../ui/use-width.ts';
import { type Cut, firstPlace, lastPlace } from './cut.ts';

type Content = ChapterContentQuery['chapter'];

function whyMissing({ ingestionStatus, reviewState }: Cut): string {
  if (ingestionStatus === undefined) return 'A preview has no text. Commit it to ingest its chapters.';
  if (reviewState === 'REJECTED') return 'It was rejected. Approve it to ingest it after all.';
  if (ingestionStatus === 'PENDING') return 'It is held until its cut is approved.';
  return ['QUEUED', 'RUNNING'].includes(ingestionStatus)
    ? 'It appears here as soon as it is ready.'
    : 'Its ingestion did not finish.';
}

const NotIngested = ({ cut }: { cut: Cut }): ReactElement => (
  <Empty icon={FileClock} title="Not ingested">
    {whyMissing(cut)}
  </Empty>
);

function WithContent({ cut, children }: { cut: Cut; children(content: Content): ReactNode }): ReactElement {
  return (
    <Loaded query={useApi(ChapterContentDocument, { id: cut.id })}>
      {({ chapter }) => (chapter.markdown === null ? <NotIngested cut={cut} /> : children(chapter))}
    </Loaded>
  );
}

export function ChapterText({ cut, direction }: { cut: Cut; direction: Direction }): ReactElement {
  const [source, setSource] = useState(false);
  if (!cut.ingestionStatus) return <NotIngested cut={cut} />;
  return (
    <WithContent cut={cut}>
      {({ markdown, assets }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section key={cut.id} className="scroll padded stack chapter-text" aria-label="Text" tabIndex={0}>
          <Checkbox label="Show as Markdown" checked={source} onChange={({ target }) => setSource(target.checked)} />
          {source ? (
            <pre dir={direction}>{markdown}</pre>
          ) : (
            <Markdown text={markdown ?? ''} direction={direction} figures={assets} />
          )}
        </section>
      )}
    </WithContent>
  );
}

export function ChapterFigures({ cut, onPage }: { cut: Cut; onPage(page: number): void }): ReactElement {
  return (
    <WithContent cut={cut}>
      {({ assets }) =>
        assets.length === 0 ? (
          <Empty icon={ImageOff} title="No figures" />
        ) : (
          <div className="scroll padded figures">
            {assets.map(({ name, url, caption, page }) => (
              <figure key={name}>
                <a href={url} target="_blank" rel="noreferrer">
                  <img src={url} alt={caption ?? name} loading="lazy" />
                </a>
                <figcaption>
                  {page !== null && (
                    <button type="button" onClick={() => onPage(page)}>
                      Page {page}
                    </button>
                  )}
                  <p dir="auto">{caption}</p>
                </figcaption>
              </figure>
            ))}
          </div>
        )
      }
    </WithContent>
  );
}

function OwnPdf({ url, pageCount }: { url: string; pageCount: number }): ReactElement {
  const pdf = usePdf(url);
  const pane = useRef<HTMLDivElement>(null);
  const width = useWidth(pane);
  return (
    <div ref={pane} className="pane grow">
      <a className="row own-pdf" href={url} target="_blank" rel="noreferrer">
        <ExternalLink /> Open this chapter’s PDF
      </a>
      <PageGrid
        label="The chapter’s PDF"
        pageCount={pdf.document?.numPages ?? pageCount}
        current={1}
        columns={1}
        width={width}
        direction="ltr"
      >
        {(page) => <PageView pdf={pdf} page={page} />}
      </PageGrid>
    </div>
  );
}

export function ChapterPdf({ cut }: { cut: Cut }): ReactElement {
  return (
    <WithContent cut={cut}>
      {({ pdfUrl }) => pdfUrl && <OwnPdf key={cut.id} url={pdfUrl} pageCount={lastPlace(cut) - firstPlace(cut) + 1} />}
    </WithContent>
  );
}

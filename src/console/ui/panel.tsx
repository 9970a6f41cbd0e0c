import type { ReactElement, ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  readonly about?: ReactNode;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** One topic of a page of settings. */
export function Panel({ title, about, action, children }: PanelProps): ReactElement {
  return (
    <section className="stack" aria-label={title}>
      <div className="row wrap">
        <div className="panel-head">
          <h2>{title}</h2>
          <p className="muted">{about}</p>
        </div>
        <div className="row">{action}</div>
      </div>
      {children && <div className="card">{children}</div>}
    </section>
  );
}

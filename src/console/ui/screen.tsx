import { type ReactElement, type ReactNode, useEffect } from 'react';

interface ScreenProps {
  readonly title: string;
  /** A line of facts beside the title. */
  readonly detail?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Screen({ title, detail, actions, children }: ScreenProps): ReactElement {
  useEffect(() => {
    document.title = `${title} · Fascicle`;
  }, [title]);
  return (
    <>
      <header className="screen-head">
        <h1 dir="auto" title={title}>
          {title}
        </h1>
        <div className="screen-detail">{detail}</div>
        <div className="row wrap">{actions}</div>
      </header>
      {children}
    </>
  );
}

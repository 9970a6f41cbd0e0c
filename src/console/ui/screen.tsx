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
        <div className="row">{actions}</div>
      </header>
      {children}
    </>
  );
}

export function Facts({ items }: { items: Readonly<Record<string, ReactNode>> }): ReactElement {
  return (
    <dl className="facts">
      {Object.entries(items)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Reasons({ reasons, plain }: { reasons: readonly string[]; plain?: boolean }): ReactElement {
  return (
    <ul className={plain ? undefined : 'reasons'}>
      {[...new Set(reasons)].map((reason) => (
        <li key={reason}>
          {/* A quoted title keeps its own direction inside the sentence. */}
          {reason.split(/(["“][^"”]*["”])/).map((part, index) =>
            index % 2 ? (
              <q key={index}>
                <bdi>{part.slice(1, -1)}</bdi>
              </q>
            ) : (
              part
            ),
          )}
        </li>
      ))}
    </ul>
  );
}

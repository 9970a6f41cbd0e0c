import './states.css';
import { CircleAlert, FileQuestion, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { hasCode } from '../api/request.ts';
import type { List } from '../api/use-list.ts';
import type { Tone } from './badge.tsx';
import { Button } from './button.tsx';

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly tone?: Tone;
  readonly children?: ReactNode;
  readonly actions?: ReactNode;
}

export function Empty({ icon: Icon, title, tone, children, actions }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      <Icon className="empty-icon" data-tone={tone} />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

export function Loading({ label = 'Loading' }: { label?: string }): ReactElement {
  return (
    <div className="empty loading" role="status">
      <span className="spinner" />
      <p>{label}…</p>
    </div>
  );
}

export function Failed({ error, onRetry }: { error: Error; onRetry(): unknown }): ReactElement {
  if (hasCode(error, 'NOT_FOUND')) {
    const home = (
      <Link className="button" to="/">
        Go to the library
      </Link>
    );
    return (
      <Empty icon={FileQuestion} tone="plain" title="This is not here" actions={home}>
        It was deleted, it belongs to another project, or the address is incomplete.
      </Empty>
    );
  }
  return (
    <Empty
      icon={CircleAlert}
      tone="bad"
      title="This could not be loaded"
      actions={<Button onClick={() => onRetry()}>Try again</Button>}
    >
      <span role="alert">{error.message}</span>
    </Empty>
  );
}

interface LoadedProps<Data> {
  readonly query: { readonly data: Data | undefined; readonly error: Error | null; refetch(): unknown };
  readonly label?: string;
  children(data: Data): ReactNode;
}

/** What was loaded stays on screen while the service is out of reach, but not once it refuses. */
export function Loaded<Data>({ query: { data, error, refetch }, label, children }: LoadedProps<Data>): ReactNode {
  if (error && (data === undefined || !hasCode(error, 'UNREACHABLE')))
    return <Failed error={error} onRetry={refetch} />;
  return data === undefined ? <Loading label={label} /> : children(data);
}

export function ShowMore({ list }: { list: List<unknown> }): ReactNode {
  if (!list.hasNextPage) return null;
  return (
    <div className="show-more">
      <Button disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
        Show more
      </Button>
    </div>
  );
}

import './shell.css';
import { Braces, LibraryBig, ListChecks, type LucideIcon, Search, Settings, Split, Table2 } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { connected, useProjectNews } from '../api/live.ts';
import { useApi } from '../api/use-api.ts';
import { ViewerContext } from '../api/viewer.ts';
import { ReviewCountDocument, SessionDocument } from '../generated/operations.ts';
import { Loaded, Loading } from '../ui/states.tsx';
import { useStore } from '../ui/store.ts';
import { Toasts } from '../ui/toasts.tsx';
import logo from './logo.svg';

interface PlaceProps {
  readonly to: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly waiting?: number;
}

function Place({ to, label, icon: Icon, waiting }: PlaceProps): ReactElement {
  const [, section] = useLocation().pathname.split('/');
  const current = to === `/${section === 'library' ? '' : section}`;
  return (
    <Link to={to} aria-current={current ? 'page' : undefined}>
      <Icon />
      {label}
      {waiting ? <span className="rail-count">{waiting > 99 ? '99+' : waiting}</span> : null}
    </Link>
  );
}

export function Frame(): ReactElement {
  const session = useApi(SessionDocument, {});
  const waiting = useApi(ReviewCountDocument, {}).data;
  const online = useStore(connected);
  useProjectNews();
  return (
    <div className="frame">
      <nav className="rail" aria-label="Main">
        <img src={logo} alt="Fascicle" title={session.data?.project.name} />
        <Place to="/" label="Library" icon={LibraryBig} />
        <Place
          to="/review"
          label="Review"
          icon={ListChecks}
          waiting={waiting && waiting.cuts.totalCount + waiting.sections.totalCount + waiting.rows.totalCount}
        />
        <Place to="/search" label="Search" icon={Search} />
        <Place to="/tables" label="Tables" icon={Table2} />
        <Place to="/setup" label="Setup" icon={Split} />
        <span className="grow" />
        <Place to="/graphiql" label="API" icon={Braces} />
        <Place to="/settings" label="Settings" icon={Settings} />
      </nav>
      <main>
        {!online && (
          <div className="offline" role="status">
            The connection dropped. Reconnecting…
          </div>
        )}
        <Loaded query={session}>
          {({ viewer }) => (
            <ViewerContext value={viewer}>
              <Suspense fallback={<Loading />}>
                <Outlet />
              </Suspense>
            </ViewerContext>
          )}
        </Loaded>
        <Toasts />
      </main>
    </div>
  );
}

import { lazy, type ReactElement } from 'react';
import { createHashRouter, Navigate, RouterProvider } from 'react-router';
import { apiKey } from '../api/session.ts';
import { LibraryScreen } from '../library/library-screen.tsx';
import { PreviewScreen } from '../library/preview-screen.tsx';
import { ReferenceScreen } from '../library/reference-screen.tsx';
import { ReviewScreen } from '../review/review-screen.tsx';
import { SearchScreen } from '../search/search-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { SetupScreen } from '../setup/setup-screen.tsx';
import { TablesScreen } from '../tables/tables-screen.tsx';
import { Failed } from '../ui/states.tsx';
import { useStore } from '../ui/store.ts';
import { Frame } from './frame.tsx';
import { SignIn } from './sign-in.tsx';
import { useTheme } from './theme.ts';

const Explorer = lazy(() => import('../explorer/explorer.tsx'));

const crashed = new Error('The console met a fault, or the service was updated since this page was opened.');

const ROUTES = [
  { index: true, element: <LibraryScreen /> },
  { path: 'library/:id', element: <ReferenceScreen /> },
  { path: 'library/:id/preview/:kind?', element: <PreviewScreen /> },
  { path: 'review', element: <ReviewScreen /> },
  { path: 'search', element: <SearchScreen /> },
  { path: 'tables/:id?', element: <TablesScreen /> },
  { path: 'setup', element: <SetupScreen /> },
  { path: 'settings', element: <SettingsScreen /> },
  { path: 'graphiql', element: <Explorer /> },
  { path: '*', element: <Navigate to="/" replace /> },
];

let router: ReturnType<typeof createHashRouter> | undefined;

/** Addresses live in the fragment, so what a person looks at or searches for is in no proxy's log. */
export function App(): ReactElement {
  const key = useStore(apiKey);
  useTheme();
  if (!key) return <SignIn />;
  // Made late, once a sign-in link has left the address.
  router ??= createHashRouter([
    {
      element: <Frame />,
      children: [{ errorElement: <Failed error={crashed} onRetry={() => location.reload()} />, children: ROUTES }],
    },
  ]);
  return <RouterProvider key={key} router={router} />;
}

import 'graphiql/style.css';
import './explorer.css';
import { GraphiQL } from 'graphiql';
import type { ComponentProps, ReactElement } from 'react';
import tour from '../../../schema/operations/tour.graphql?raw';
import { socket } from '../api/live.ts';
import { useTheme } from '../shell/theme.ts';
import { Screen } from '../ui/screen.tsx';

/** Each example starts with its comment. */
const EXAMPLES = tour.split(/\n(?=# )/).map((query) => ({ query }));

/** The console's own socket carries every kind of operation, and the key with them. */
const fetcher: ComponentProps<typeof GraphiQL>['fetcher'] = ({ query, variables, operationName }) =>
  // Just after a change of tab, GraphiQL still names the last tab's operation.
  socket.iterate({
    query,
    variables,
    operationName: operationName && query.includes(operationName) ? operationName : null,
  }) as AsyncIterable<never>;

export default function Explorer(): ReactElement {
  const theme = useTheme();
  return (
    <Screen title="API" detail="GraphiQL, with your key. Changes here are real.">
      <div className="explorer">
        <GraphiQL fetcher={fetcher} defaultTabs={EXAMPLES} forcedTheme={theme} isHeadersEditorEnabled={false} />
      </div>
    </Screen>
  );
}

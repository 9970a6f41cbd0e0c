import type { StoredEvent } from '../../../store/events/event.ts';
import { readEvents } from '../../../store/events/read-events.ts';
import { builder } from '../builder.ts';
import { checkPageSize, DEFAULT_PAGE_SIZE } from '../pages.ts';

interface EventPage {
  readonly nodes: StoredEvent[];
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
}

const EventType = builder.objectRef<StoredEvent>('Event').implement({
  description: 'A change that other systems may need to follow. A webhook carries the same.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Also a cursor for what follows it, and its webhook's `webhook-id`." }),
    type: t.exposeString('type', {
      description:
        '`chapter.ingested`, `chapter.withdrawn`, `row.accepted`, `row.withdrawn`, `review.needed`, `run.finished` or `reference.updated`.',
    }),
    timestamp: t.expose('createdAt', { type: 'DateTime', description: 'When it happened.' }),
    data: t.expose('data', {
      type: 'JSON',
      description:
        '`referenceId` and, as the type calls for them, `runId`, `chapterId`, `rowId`, `tableId`, `sectionId`, `parentId`, `revision`, `reason`, `state` and `fields`.',
    }),
  }),
});

const PageType = builder.objectRef<EventPage>('EventPage').implement({
  description: 'A stretch of the change feed.',
  fields: (t) => ({
    nodes: t.expose('nodes', { type: [EventType], description: 'The events, in order.' }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Keep it, and pass it as `after` next time. On an empty page it is the cursor that you sent.',
    }),
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more events are waiting already.' }),
  }),
});

builder.queryField('events', (t) =>
  t.field({
    type: PageType,
    description: "The project's change feed, oldest first. A reader who follows the cursor misses no event.",
    args: {
      after: t.arg.string({ description: 'Only events after this cursor.' }),
      first: t.arg.int({ description: 'How many to take: 50 by default, and at most 1,000.' }),
    },
    async resolve(_root, { after = null, first }, { services, viewer }) {
      const size = checkPageSize(first ?? DEFAULT_PAGE_SIZE);
      const events = await readEvents(services.db, viewer.projectId, after, size + 1);
      const nodes = events.slice(0, size);
      return { nodes, endCursor: nodes.at(-1)?.id ?? after, hasNextPage: events.length > size };
    },
  }),
);

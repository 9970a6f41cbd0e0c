import { found, fromGlobalId } from '../../../store/ids.ts';
import type { Run } from '../../../store/runs.ts';
import { watchProject } from '../../../workflows/progress/watch-project.ts';
import type { RunEvent } from '../../../workflows/progress/watch-run.ts';
import { builder } from '../builder.ts';
import { live } from '../live.ts';
import { loadRun } from '../loaders.ts';
import { SectionType } from './packets/refs.ts';
import { ChapterType, RunType } from './refs.ts';

const ProgressType = builder.objectRef<RunEvent>('IngestionProgress').implement({
  description: 'News of a run.',
  fields: (t) => ({
    run: t.expose('run', { type: RunType, description: 'The run as it stands.' }),
    chapter: t.field({
      resolve: ({ segment }) => (segment?.section ? null : segment),
      type: ChapterType,
      nullable: true,
      description: 'A chapter as it stands; null where the event is about the run alone.',
    }),
    section: t.field({
      type: SectionType,
      nullable: true,
      description: "In a packet's run, a section as it stands, in place of `chapter`.",
      resolve: ({ segment }) => (segment?.section ? segment : null),
    }),
  }),
});

builder.subscriptionFields((t) => ({
  ingestionProgress: t.field({
    type: ProgressType,
    description:
      "A run's current state, with an event for each chapter, and then its changes. A subscriber that falls behind skips to each chapter's newest state. It stays open while the run is RUNNING or WAITING_FOR_REVIEW, and ends with an event about the run alone.",
    args: { runId: t.arg.id({ required: true, description: "The run's id." }) },
    async subscribe(_root, { runId }, context) {
      const { id, projectId } = found(await loadRun(context, fromGlobalId('SplitRun', runId)), 'run');
      return live(context, (signal) => context.watchRun(projectId, id, signal));
    },
    resolve: (event: RunEvent) => event,
  }),
  projectProgress: t.field({
    type: RunType,
    description:
      "The project's runs that are unfinished or changed in the last minute, and then each run whenever it changes. It stays open.",
    args: {
      since: t.arg({
        type: 'DateTime',
        description: 'Also start with the runs that changed after this, as a client that reconnects needs to.',
      }),
    },
    subscribe: (_root, { since }, context) =>
      live(context, (signal) => watchProject(context.services, context.viewer.projectId, since ?? new Date(), signal)),
    resolve: (run: Run) => run,
  }),
}));

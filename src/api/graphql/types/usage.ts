import { METERS, totalUsage, type Usage } from '../../../store/usage.ts';
import { builder } from '../builder.ts';
import { ProjectType } from './project.ts';

const DESCRIPTIONS: Readonly<Record<keyof Usage, string>> = {
  pagesRead: 'Pages read from their files.',
  pagesOcred: 'Pages read by OCR.',
  pagesIngested: 'Pages of the chapters that were ingested. An edit ingests its chapters again.',
  pagesExtracted: 'Pages that rows were extracted from.',
  pagesRetried: 'Pages of work that succeeded only at a later attempt.',
  modelTokens: 'Tokens sent to and received from a language model.',
};

const UsageType = builder.objectRef<Usage>('Usage').implement({
  description:
    "Work done for a project. The counts are whole numbers, typed as floats because they can outgrow GraphQL's Int.",
  fields: (t) =>
    Object.fromEntries(METERS.map((meter) => [meter, t.exposeFloat(meter, { description: DESCRIPTIONS[meter] })])),
});

builder.objectField(ProjectType, 'usage', (t) =>
  t.field({
    type: UsageType,
    description: 'What it has used: in all, or in a period.',
    args: {
      since: t.arg({ type: 'DateTime', description: 'From this instant on.' }),
      until: t.arg({ type: 'DateTime', description: 'Before this instant.' }),
    },
    resolve: ({ id }, period, { services }) => totalUsage(services.db, id, period),
  }),
);

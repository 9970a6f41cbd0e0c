import { runsOf } from '../../document/collections.ts';
import type { PageSpan } from '../../document/span.ts';
import type { PacketAnalysis, SourceFile, TaskControl } from '../../engine/engine.ts';
import type { PageGroup } from '../../model/model.ts';
import { withDoubtfulText } from '../../splitting/doubtful-text.ts';
import type { SectionType } from '../../splitting/packet/packet-options.ts';
import type { Section } from '../../splitting/packet/packet-split.ts';
import { meteredFor, requireModel } from '../extraction/use-model.ts';
import type { Services } from '../services.ts';

function sectionOf({ pages, flags, reasons, ...group }: PageGroup, unreadPages: readonly number[]): Section {
  const spans = runsOf(pages, (before, page) => page !== before + 1).map(
    (run): PageSpan => ({
      kind: 'pages',
      pageStart: run[0] as number,
      pageEnd: run.at(-1) as number,
      yStart: null,
      yEnd: null,
    }),
  );
  const doubts = [
    ...flags,
    ...pages.filter((page) => unreadPages.includes(page)).map((page) => `Page ${page} could not be read.`),
  ];
  return {
    ...group,
    spans: spans as [PageSpan, ...PageSpan[]],
    needsReview: doubts.length > 0,
    reasons: [...reasons, ...doubts],
  };
}

/** Puts the model's sections in place of the built-in engine's, which still says what is blank or unread. */
export async function withModelSections(
  services: Services,
  projectId: string,
  file: SourceFile,
  sectionTypes: readonly SectionType[],
  { split, ...analysis }: PacketAnalysis,
  control: TaskControl,
): Promise<PacketAnalysis> {
  const model = requireModel(services);
  const { pages, packReading, usage } = await services.engine.readTexts(file, undefined, {
    ...control,
    reading: analysis.reading,
  });
  const skipped = new Set(split.skippedPages);
  const types = sectionTypes.map(({ name, description, cues }) => ({
    name,
    description: [description, ...cues].filter(Boolean).join('; '),
  }));
  const groups = await model.groupPages(
    pages.filter(({ page }) => !skipped.has(page)),
    types,
    meteredFor(services, projectId, control.signal),
  );
  return {
    split: {
      ...split,
      sections: groups
        .map((group) => sectionOf(group, split.unreadPages))
        .map((section) => withDoubtfulText(section, section.spans, split.doubtfulPages)),
    },
    reading: await packReading(),
    usage: {
      pagesRead: analysis.usage.pagesRead + usage.pagesRead,
      pagesOcred: analysis.usage.pagesOcred + usage.pagesOcred,
    },
  };
}

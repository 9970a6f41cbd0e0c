import { z } from 'zod';
import type { PageSpan } from '../../../../document/span.ts';
import type { Section } from '../../../../splitting/packet/packet-split.ts';
import type { Segment } from '../../../../store/segments.ts';
import { pageSpans } from '../../../../workflows/packets/page-spans.ts';
import { validate } from '../../../../workflows/validate.ts';
import { builder } from '../../builder.ts';

const ABOUT = {
  start: 'Physical and one-based.',
  end: 'Inclusive.',
  yStart: 'Points from the top of the first page; null where it starts with the page.',
  yEnd: 'Points from the top of the last page; null where it ends with the page.',
};

export const PageSpanType = builder.objectRef<PageSpan>('PageSpan').implement({
  description: 'A stretch of the upload. Two spans share a page that one starts in the middle of.',
  fields: (t) => ({
    start: t.exposeInt('pageStart', { description: ABOUT.start }),
    end: t.exposeInt('pageEnd', { description: ABOUT.end }),
    yStart: t.exposeFloat('yStart', { nullable: true, description: ABOUT.yStart }),
    yEnd: t.exposeFloat('yEnd', { nullable: true, description: ABOUT.yEnd }),
  }),
});

export const PageSpanInput = builder.inputType('PageSpanInput', {
  description: 'A stretch of the upload.',
  fields: (t) => ({
    start: t.int({ required: true, description: ABOUT.start }),
    end: t.int({ required: true, description: ABOUT.end }),
    yStart: t.float({ description: ABOUT.yStart }),
    yEnd: t.float({ description: ABOUT.yEnd }),
  }),
});

export function spansFromInput(given: readonly object[], pageCount: number): PageSpan[] {
  const page = z.int().min(1).max(pageCount, `The file has ${pageCount} pages. Give one of them`);
  const height = z.number().positive().nullable().default(null);
  const span = z
    .object({ start: page, end: page, yStart: height, yEnd: height })
    .refine(
      ({ start, end, yStart, yEnd }) => start < end || (start === end && (yEnd === null || (yStart ?? 0) < yEnd)),
      'must end after it starts',
    );
  const { pages } = validate(z.object({ pages: z.array(span).min(1).max(1000) }), { pages: given });
  return pages.map(({ start, end, ...heights }) => ({ kind: 'pages', pageStart: start, pageEnd: end, ...heights }));
}

export const SectionCutInterface = builder.interfaceRef<Section | Segment>('SectionCut').implement({
  description: 'Where a section lies and why: what the sections of a preview and of a run have in common.',
  fields: (t) => ({
    label: t.string({
      description: 'The name of its type; `other` where it fits none.',
      resolve: (cut) => ('label' in cut ? cut.label : cut.title),
    }),
    identifier: t.string({
      nullable: true,
      description: 'The number that its document goes by, as printed.',
      resolve: (cut) => ('label' in cut ? cut : cut.section)?.identifier,
    }),
    pages: t.field({
      type: [PageSpanType],
      description: 'In order, and not always adjacent.',
      resolve: ({ spans }) => pageSpans(spans),
    }),
    confidence: t.exposeFloat('confidence', { description: 'From 0 to 1: that of its most doubtful boundary.' }),
    needsReview: t.exposeBoolean('needsReview', { description: 'A person should look: it is flagged, or held.' }),
    reasons: t.exposeStringList('reasons', { description: 'The evidence, in words.' }),
  }),
});

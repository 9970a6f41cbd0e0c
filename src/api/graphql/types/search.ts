import { findHighlights, type Highlight, snippetOf, type TextPart } from '../../../document/search/highlight.ts';
import { fromGlobalId } from '../../../store/ids.ts';
import { type Hit, searchChunks } from '../../../store/search/search-chunks.ts';
import { refuse } from '../../../workflows/validate.ts';
import { builder } from '../builder.ts';
import { checkPageSize, pageInfoOf, refuseCursor } from '../pages.ts';
import { PassageInterface } from './chapter-content.ts';
import { filterOf, SearchFilterInput } from './filters.ts';

const LONGEST_QUERY = 2000;
const DEFAULT_PAGE = 10;
const LARGEST_PAGE = 100;

const HighlightType = builder.objectRef<Highlight>('Highlight').implement({
  description: 'A stretch of a text, in UTF-16 code units, as JavaScript counts them.',
  fields: (t) => ({
    start: t.exposeInt('start', { description: 'Zero-based.' }),
    end: t.exposeInt('end', { description: 'Exclusive.' }),
  }),
});

const TextPartType = builder.objectRef<TextPart>('TextPart').implement({
  description: 'A piece of a snippet.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Just as the chunk has it. No markup is added.' }),
    matched: t.exposeBoolean('matched', { description: 'Whether it matches the query.' }),
  }),
});

const highlightsOf = ({ text, language, words }: Hit): Highlight[] => findHighlights(text, language, words);

const HitType = builder.objectRef<Hit>('SearchHit').implement({
  description: 'A chunk that matches a query.',
  interfaces: [PassageInterface],
  fields: (t) => ({
    score: t.exposeFloat('score', { description: 'Higher is better. It compares the hits of one query only.' }),
    highlights: t.field({
      type: [HighlightType],
      description: 'Where `text` matches, in order.',
      resolve: highlightsOf,
    }),
    snippet: t.field({
      type: [TextPartType],
      description: 'The part of `text` with the most matches, cut into matched and unmatched pieces.',
      args: { length: t.arg.int({ required: true, defaultValue: 240, description: 'About how many characters.' }) },
      resolve: (hit, { length }) => snippetOf(hit.text, highlightsOf(hit), Math.max(length, 0)),
    }),
  }),
});

const HitConnection = builder.connectionObject(
  {
    type: HitType,
    name: 'SearchHitConnection',
    description: 'A page of hits.',
  },
  { name: 'SearchHitEdge', description: 'One of a page of hits.' },
);

builder.queryField('search', (t) =>
  t.field({
    type: HitConnection,
    description:
      "Finds chunks, best first, whatever their words' case, accents, tashkeel, hamza form or inflection. Those with the query as a phrase come first, then those with all of its key words, then those with irregular forms of them; where there are none, those with some.",
    args: {
      query: t.arg.string({ required: true, description: 'Plain words. In quotation marks, only the phrase will do.' }),
      filter: t.arg({ type: SearchFilterInput, description: 'Where to look.' }),
      first: t.arg.int({ description: `How many hits: ${DEFAULT_PAGE} by default, and at most ${LARGEST_PAGE}.` }),
      after: t.arg.string({ description: 'Only hits after this cursor.' }),
    },
    async resolve(_root, { query, filter, first, after }, { services, viewer }) {
      if (query.length > LONGEST_QUERY) refuse(`A query holds at most ${LONGEST_QUERY} characters.`);
      if (after != null && !/^\d{1,5}$/.test(after)) refuseCursor();
      const offset = Number(after ?? 0);
      const size = checkPageSize(first ?? DEFAULT_PAGE, LARGEST_PAGE);
      const where = { ...filterOf(filter), segmentIds: filter?.chapterIds?.map((id) => fromGlobalId('Chapter', id)) };
      const hits = await searchChunks(services.db, viewer.projectId, query, where, { offset, limit: size + 1 });
      const edges = hits.slice(0, size).map((node, i) => ({ node, cursor: String(offset + i + 1) }));
      return { edges, pageInfo: pageInfoOf(edges, offset > 0, hits.length > size) };
    },
  }),
);

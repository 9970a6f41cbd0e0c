import './search.css';
import { SearchX, TextSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useList } from '../api/use-list.ts';
import { SearchDocument, type SearchQuery } from '../generated/operations.ts';
import { BareSelect, SearchBox } from '../ui/fields.tsx';
import { directionOf, isolated, LANGUAGE_FILTER } from '../ui/languages.ts';
import { Screen } from '../ui/screen.tsx';
import { Empty, Loaded, ShowMore } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';

/** An image's two halves are matched apart, since a snippet's edge or a match may fall between them. */
const SIGNS = /!\[|\]\([^)\s]*\)?|^(#+|-) |\*\*|<br>|\|( *-{3,} *\|)*/gm;

/** A snippet is a piece of Markdown, whose signs would only clutter a line of results. */
const withoutSigns = (text: string): string => text.replace(SIGNS, ' ').replace(/\\(\p{P}|\p{S})/gu, '$1');

function Hit({ hit }: { hit: SearchQuery['search']['nodes'][number] }): ReactElement {
  const { reference, chapter, chapterPath, pageStart, printedPageStart, snippet } = hit;
  const place = new URLSearchParams({ chapter: chapter.id, page: String(pageStart ?? '') });
  const printed = printedPageStart && printedPageStart !== String(pageStart) ? ` (printed ${printedPageStart})` : '';
  return (
    <Link className="hit" to={`/library/${reference.id}?${place}`} dir={directionOf(reference.language)}>
      <div className="row">
        <small className="clip">
          <bdi>{reference.title}</bdi>
        </small>
        {pageStart && (
          <small className="hit-page numeric">
            <bdi>
              Page {pageStart}
              {printed}
            </bdi>
          </small>
        )}
      </div>
      <h2>{chapterPath.map(isolated).join(' › ')}</h2>
      <p>
        {snippet.map(({ text, matched }, index) => (matched ? <mark key={index}>{text}</mark> : withoutSigns(text)))}
      </p>
    </Link>
  );
}

function Hits({ query, language }: { query: string; language: string }): ReactElement {
  const list = useList(SearchDocument, { query, filter: { language: language || null } }, ({ search }) => search);
  return (
    <Loaded query={list} label="Searching">
      {({ nodes }) =>
        nodes.length === 0 ? (
          <Empty icon={SearchX} title="Nothing found">
            Only chapters that have been ingested are searched. Those held for review are not.
          </Empty>
        ) : (
          <div className="hits">
            <ol aria-label="Hits">
              {nodes.map((hit) => (
                <li key={`${hit.chapter.id} ${hit.chunkId}`}>
                  <Hit hit={hit} />
                </li>
              ))}
            </ol>
            <ShowMore list={list} />
          </div>
        )
      }
    </Loaded>
  );
}

export function SearchScreen(): ReactElement {
  const { values, settled, set } = useAddressState('q', 'language');
  return (
    <Screen title="Search">
      <search className="toolbar search-bar">
        <SearchBox
          label="Search every book"
          autoFocus
          value={values.q}
          onChange={({ target }) => set({ q: target.value })}
        />
        <BareSelect
          label="Language"
          choices={LANGUAGE_FILTER}
          value={values.language}
          onChange={({ target }) => set({ language: target.value })}
        />
      </search>
      <div className="scroll">
        {settled.q.trim() ? (
          <Hits query={settled.q} language={settled.language} />
        ) : (
          <Empty icon={TextSearch} title="Find a passage">
            Accents, tashkeel and word endings do not matter. Put a phrase in quotation marks to find only that.
          </Empty>
        )}
      </div>
    </Screen>
  );
}

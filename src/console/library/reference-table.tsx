import { BookOpen, Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { LibraryQuery } from '../generated/operations.ts';
import { languageName } from '../ui/languages.ts';
import { day } from '../ui/words.ts';
import { contentsOf, isPacket, RunBadge, RunMeter } from './run-status.tsx';

export function ReferenceTable({
  references,
}: {
  references: Readonly<LibraryQuery['references']['nodes']>;
}): ReactElement {
  return (
    <table className="grid references">
      <thead>
        <tr>
          <th>Title</th>
          <th>Language</th>
          <th className="end">Pages</th>
          <th>Contents</th>
          <th className="status">Status</th>
          <th className="end">Added</th>
        </tr>
      </thead>
      <tbody>
        {references.map(({ id, title, language, pageCount, createdAt, latestRun: run }) => (
          <tr key={id}>
            <td>
              <Link to={`/library/${id}`} className="row">
                {run && isPacket(run) ? <Files /> : <BookOpen />}
                <bdi className="clip">{title}</bdi>
              </Link>
            </td>
            <td className="fact">{languageName(language)}</td>
            <td className="fact end numeric">{pageCount?.toLocaleString('en')}</td>
            <td className="fact numeric">{contentsOf(run)}</td>
            <td className="status">
              <div className="row">
                {run ? <RunMeter run={run} /> : <span className="meter" />}
                <RunBadge run={run} />
              </div>
            </td>
            <td className="end numeric muted">{day(createdAt)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

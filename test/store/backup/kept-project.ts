import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as api from '../../../src/api/generated/operations.ts';
import { operatorAt } from '../../support/batch.ts';
import { createClient, seen, type TestClient } from '../../support/client.ts';
import { fileOf } from '../../support/library.ts';
import { samplePacket, setUpPackets } from '../../support/packets.ts';
import { SAMPLE_PATH } from '../../support/source-file.ts';

/** A folder for each release, with a backup that it made and what it answered about that data. */
export const RELEASES = fileURLToPath(new URL('releases', import.meta.url));

export const keptFiles = (release: string) => ({
  backup: join(RELEASES, release, 'backup.tar.gz'),
  answers: join(RELEASES, release, 'answers.json.gz'),
});

/** Makes a project with the sample book, one of its chapters corrected, and the sample packet's rows. Returns its key. */
export async function fillProject(url: string) {
  const { key } = await operatorAt(url).call(api.CreateProjectDocument, { name: 'school' });
  const admin = createClient(url, key);
  const book = fileOf(readFileSync(SAMPLE_PATH), 'textbook.pdf');
  const { id, chapters } = await admin.ingest(book, { reviewPolicy: 'HOLD_NONE' }, { metadata: { grade: 4 } });
  await admin.call(api.RenameChapterDocument, { chapter: seen(chapters.at(-2)), title: 'L’eau, الماء' });
  await admin.settled(id);
  await (await setUpPackets(admin)).process(samplePacket());
  return key;
}

const EVERYTHING = `{
  project {
    id name apiKeys { name role hint }
    usage { pagesRead pagesIngested pagesExtracted }
  }
  references(first: 2) { nodes {
    id title fileName language metadata sha256 pageCount splitStatus fileUrl
    history(first: 5) { nodes { action keyName createdAt changes { before after } } }
    currentRun {
      id kind state release splitterVersion { kind number }
      chapters(first: 20) { nodes {
        id revision type number title path pageStart pageEnd yStart printedPageStart
        confidence reasons reviewState ingestionStatus markdown pdfUrl
        subheadings { title } assets { name caption url }
        chunks { chunkId contentHash text headings pageStart }
      } }
      sections(first: 20) { nodes {
        id revision label identifier pages { start end } status pdfUrl routing { outcome rule { name } }
      } }
    }
  } }
  splitters(first: 5) { nodes { name latestVersion { sectionTypes { name identifier cues } } } }
  routingRules { name sectionTypes threshold table { name } }
  tables(first: 5) { nodes {
    name latestRevision { columns { name type } }
    rows(first: 20) { nodes {
      id revision state values flags parent { id } section { id } sources { column text page box { left top } }
    } }
  } }
  events(first: 100) { nodes { id type timestamp data } }
}`;

/** All that the API tells of the project. A signed URL changes, so the hash of its file stands in its place. */
export async function readProject(admin: TestClient) {
  const body = new Blob([JSON.stringify({ query: EVERYTHING })], { type: 'application/json' });
  const { data, errors } = await (await admin.request('/graphql', { method: 'POST', body })).json();
  if (errors) throw new Error(errors[0].message);
  await hashFiles(data);
  return data;
}

async function hashFiles(value: object) {
  for (const [field, inner] of Object.entries(value)) {
    if (inner && typeof inner === 'object') await hashFiles(inner);
    if (!inner || !/url$/i.test(field)) continue;
    const response = await fetch(inner);
    if (!response.ok) throw new Error(`A ${field} answers ${response.status}.`);
    value[field] = createHash('sha256')
      .update(Buffer.from(await response.arrayBuffer()))
      .digest('hex');
  }
}

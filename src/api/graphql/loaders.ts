import { findContentFiles } from '../../store/contents.ts';
import { findCorrections } from '../../store/packets/corrections.ts';
import { findRevisions, findTables } from '../../store/packets/data-tables.ts';
import { findRows } from '../../store/packets/rows.ts';
import { findSetups } from '../../store/packets/run-setups.ts';
import { findOrigins } from '../../store/packets/sections.ts';
import { findReferences } from '../../store/references.ts';
import { findRuns } from '../../store/runs.ts';
import { findRunSegments, findSegments, listRunSegments, type Segment } from '../../store/segments.ts';
import { findSplitters, findSplitterVersions } from '../../store/splitters.ts';
import { loadAll, loadOne } from './batch.ts';
import { byLength } from './pages.ts';

const isSection = ({ section }: Segment): boolean => section !== null;
const isChapter = (segment: Segment): boolean => !isSection(segment);

export const loadReference = loadOne(findReferences, 'id');
export const loadRun = loadOne(findRuns, 'id');
export const loadChapter = loadOne(async (...args) => (await findSegments(...args)).filter(isChapter), 'id');
export const loadSection = loadOne(async (...args) => (await findSegments(...args)).filter(isSection), 'id');
export const loadRunChapters = loadAll(
  async (...args) => (await findRunSegments(...args)).filter(isChapter),
  'runId',
  byLength('runId', (db, projectId, ids) => listRunSegments(db, projectId, ids, {})),
);
export const loadContent = loadOne(findContentFiles, 'segmentId');
export const loadSplitter = loadOne(findSplitters, 'id');
export const loadVersion = loadOne((db, projectId, ids) => findSplitterVersions(db, projectId, 'id', ids), 'id');
export const loadVersions = loadAll(
  (db, projectId, ids) => findSplitterVersions(db, projectId, 'splitterId', ids),
  'splitterId',
);
export const loadTable = loadOne(findTables, 'id');
export const loadRevision = loadOne((db, projectId, ids) => findRevisions(db, projectId, 'id', ids), 'id');
export const loadRevisions = loadAll((db, projectId, ids) => findRevisions(db, projectId, 'tableId', ids), 'tableId');
export const loadRow = loadOne(findRows, 'id');
export const loadCorrection = loadOne(findCorrections, 'id');
export const loadOrigin = loadOne(findOrigins, 'id');
export const loadSetup = loadOne(findSetups, 'runId');

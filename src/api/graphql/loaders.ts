import { findChunks } from '../../store/chunks.ts';
import { findContentFiles, findMarkdown } from '../../store/contents.ts';
import { findReferences } from '../../store/references.ts';
import { findRuns } from '../../store/runs.ts';
import { findRunSegments, findSegments } from '../../store/segments.ts';
import { findSplitters, findSplitterVersions } from '../../store/splitters.ts';
import { loadAll, loadOne } from './batch.ts';

export const loadReference = loadOne(findReferences, 'id');
export const loadRun = loadOne(findRuns, 'id');
export const loadSegment = loadOne(findSegments, 'id');
export const loadRunSegments = loadAll(findRunSegments, 'runId');
export const loadContent = loadOne(findContentFiles, 'segmentId');
export const loadMarkdown = loadOne(findMarkdown, 'id');
export const loadChunks = loadAll(findChunks, 'contentId');
export const loadSplitter = loadOne(findSplitters, 'id');
export const loadVersion = loadOne((db, projectId, ids) => findSplitterVersions(db, projectId, 'id', ids), 'id');
export const loadVersions = loadAll(
  (db, projectId, ids) => findSplitterVersions(db, projectId, 'splitterId', ids),
  'splitterId',
);

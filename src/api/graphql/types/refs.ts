import type { StoredChunk } from '../../../store/chunks.ts';
import type { Edit } from '../../../store/edits.ts';
import type { Reference } from '../../../store/references.ts';
import type { Run } from '../../../store/runs.ts';
import type { Segment } from '../../../store/segments.ts';
import type { SplitterVersion } from '../../../store/splitters.ts';
import type { UploadedReference } from '../../../workflows/references/upload-reference.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connection.ts';

// These types refer to one another, so they are named here and get their fields in their own files.

export const ReferenceType = builder.objectRef<Reference & Partial<UploadedReference>>('Reference');
export const RunType = builder.objectRef<Run>('SplitRun');
export const ChapterType = builder.objectRef<Segment>('Chapter');
export const ChunkType = builder.objectRef<StoredChunk>('Chunk');
export const EditType = builder.objectRef<Edit>('Edit');
export const SplitterVersionType = builder.objectRef<SplitterVersion>('SplitterVersion');

export const ReferenceConnection = connectionOf(ReferenceType, 'references');
export const RunConnection = connectionOf(RunType, 'runs');
export const ChapterConnection = connectionOf(ChapterType, 'chapters');
export const EditConnection = connectionOf(EditType, 'edits');

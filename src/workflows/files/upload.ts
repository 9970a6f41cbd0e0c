import type { SourceFile } from '../../engine/engine.ts';

/** A file as a caller sent it. */
export type Upload = Omit<SourceFile, 'id'>;

import pLimit from 'p-limit';
import type { BookAnalysis, Engine, RenderedChapter, SourceFile, TaskControl } from '../engine/engine.ts';
import { DEFAULT_ENGINE_OPTIONS } from '../engine/engine-options.ts';
import type { Chapter } from '../splitting/book/book-split.ts';

export interface AnalysedBook {
  readonly file: SourceFile;
  readonly analysis: BookAnalysis;
  readonly noisePhrases?: readonly string[] | undefined;
}

type Render = (control: TaskControl) => Promise<RenderedChapter>;

/** Lends `use` the means to render each entry, with enough of them in hand to keep every thread busy. */
export function mapChapters<T>(
  engine: Engine,
  { file, analysis: { split, reading }, noisePhrases = [] }: AnalysedBook,
  use: (render: Render, chapter: Chapter, index: number) => Promise<T>,
): Promise<T[]> {
  return pLimit(DEFAULT_ENGINE_OPTIONS.threads + 1).map(split.chapters, (chapter, index) => {
    const { title, span, subheadings } = chapter;
    const request = { title, span, subheadings, language: split.language, noisePhrases };
    return use((control) => engine.renderChapter(file, reading, request, control), chapter, index);
  });
}

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { chapterFileName } from '../../document/chapter-file-name.ts';
import type { BookAnalysis, Engine, SourceFile } from '../../engine/engine.ts';
import { DEFAULT_ENGINE_OPTIONS } from '../../engine/engine-options.ts';
import { type Bar, barOf, type ProgressBars } from '../terminal/progress-bars.ts';

const FIGURES = 'figures';

export interface Export {
  readonly file: SourceFile;
  readonly analysis: BookAnalysis;
  readonly noisePhrases: readonly string[];
  readonly folder: string;
}

export interface WrittenChapter {
  /** Relative to the folder. */
  readonly files: readonly string[];
  readonly unreadPages: readonly number[];
}

/** Writes each entry's PDF, Markdown and figures. */
export async function writeChapters(engine: Engine, job: Export, bars: ProgressBars): Promise<WrittenChapter[]> {
  const { file, noisePhrases, folder } = job;
  const { split, reading } = job.analysis;
  const { chapters, language } = split;
  const running = new Map<number, Bar>();
  let done = 0;
  const show = (): void =>
    bars.show([{ label: 'Writing chapters', done, total: chapters.length }, ...running.values()]);

  await mkdir(folder, { recursive: true });
  return pLimit(DEFAULT_ENGINE_OPTIONS.threads + 1).map(chapters, async ({ title, span, subheadings }, i) => {
    const rendered = await engine.renderChapter(
      file,
      reading,
      { title, span, subheadings, language, noisePhrases },
      {
        onProgress(progress) {
          const bar = barOf(progress);
          running.set(i, { ...bar, label: `${bar.label}: ${title}` });
          show();
        },
      },
    );
    const stem = chapterFileName(i + 1, chapters.length, title);
    const contents = new Map<string, string | Uint8Array>(rendered.pdf ? [[`${stem}.pdf`, rendered.pdf]] : []);
    let { markdown } = rendered;
    for (const { name, bytes } of rendered.assets) {
      const path = `${FIGURES}/${i + 1}-${name}`;
      markdown = markdown.replaceAll(`](${name}`, `](${path}`);
      contents.set(path, bytes);
    }
    contents.set(`${stem}.md`, markdown);
    if (rendered.assets.length > 0) await mkdir(join(folder, FIGURES), { recursive: true });
    for (const [path, content] of contents) await writeFile(join(folder, path), content);
    done++;
    running.delete(i);
    show();
    return { files: [...contents.keys()], unreadPages: rendered.unreadPages };
  });
}

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chapterFileName } from '../../document/chapter-file-name.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Engine } from '../../engine/engine.ts';
import { type AnalysedBook, mapChapters } from '../../library/map-chapters.ts';
import { type Bar, barOf, type ProgressBars } from '../terminal/progress-bars.ts';

const FIGURES = 'figures';

export interface Export extends AnalysedBook {
  readonly folder: string;
}

export interface WrittenChapter {
  /** Relative to the folder. */
  readonly files: readonly string[];
  readonly unreadPages: readonly number[];
}

/** Writes each entry's PDF, Markdown and figures. */
export async function writeChapters(engine: Engine, job: Export, bars: ProgressBars): Promise<WrittenChapter[]> {
  const { folder } = job;
  const { chapters } = job.analysis.split;
  const running = new Map<number, Bar>();
  let done = 0;
  const show = (): void =>
    bars.show([{ label: 'Writing chapters', done, total: chapters.length }, ...running.values()]);

  await mkdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST'
      ? new FascicleError('BAD_USER_INPUT', `--out must be a folder, and ${folder} is a file.`)
      : error;
  });
  return mapChapters(engine, job, async (render, { title }, i) => {
    const rendered = await render({
      onProgress(progress) {
        const bar = barOf(progress);
        running.set(i, { ...bar, label: `${bar.label}: ${title}` });
        show();
      },
    });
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

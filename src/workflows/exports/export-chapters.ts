import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { chapterFileName } from '../../document/chapter-file-name.ts';
import { findMarkdown, findPublishedContents } from '../../store/contents.ts';
import { found } from '../../store/ids.ts';
import type { Services } from '../services.ts';
import type { References } from './every-reference.ts';

interface Entry {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly compress: boolean;
}

/** A folder a reference, and in it a folder a chapter, where the Markdown finds its figures by their names. */
async function* entriesOf({ db, blobs }: Services, references: References): AsyncGenerator<Entry> {
  let count = 0;
  for await (const { id, projectId, title } of references) {
    const contents = await findPublishedContents(db, projectId, id);
    if (contents.length === 0) continue;
    const book = chapterFileName(++count, 1, title);
    for (const [i, content] of contents.entries()) {
      const folder = `${book}/${chapterFileName(i + 1, contents.length, content.path.at(-1) ?? '')}`;
      // A chapter that is replaced meanwhile breaks off the export: a zip that lacked it would pass for whole.
      const { markdown } = found((await findMarkdown(db, projectId, [content.id]))[0], 'chapter');
      yield { name: `${folder}/chapter.md`, bytes: Buffer.from(markdown), compress: true };
      if (!content.filesBlobKey) continue;
      const files = found(await blobs.get(content.filesBlobKey), 'chapter');
      const pdf = content.pdfSize ? [{ name: 'chapter.pdf', offset: 0, size: content.pdfSize }] : [];
      for (const { name, offset, size } of [...pdf, ...content.assets]) {
        yield { name: `${folder}/${name}`, bytes: files.subarray(offset, offset + size), compress: false };
      }
    }
  }
}

/** What search serves, as a zip. One chapter is in memory at a time, however slowly the zip is read. */
export function exportChapters(services: Services, references: References): Readable {
  const zip = new ZipFile();
  const output = new PassThrough();
  const fail = (error: Error): void => void output.destroy(error);

  async function fill(): Promise<void> {
    for await (const { name, bytes, compress } of entriesOf(services, references)) {
      if (output.destroyed) return;
      const entry = new PassThrough();
      // The next entry is fetched only when the zip comes to this one.
      await new Promise<void>((resolve) =>
        zip.addReadStreamLazy(name, { compress }, (take) => resolve(take(null, entry.end(bytes)))),
      );
    }
    zip.end();
  }

  zip.once('error', fail);
  pipeline(zip.outputStream, output).catch(fail);
  fill().catch(fail);
  return output;
}

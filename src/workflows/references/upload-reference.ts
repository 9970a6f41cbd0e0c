import { parse } from 'node:path';
import { fold } from '../../document/fold.ts';
import { newId, sha256 } from '../../store/ids.ts';
import { toJson } from '../../store/json.ts';
import { findReferenceByHash, insertReference, type Reference } from '../../store/references.ts';
import { folderOf } from '../files/blob-keys.ts';
import { storeFile } from '../files/file-cache.ts';
import type { Upload } from '../files/upload.ts';
import { type Caller, inTurn } from '../projects/in-turn.ts';
import { LONGEST_TITLE, oneLine, validate, withoutNulls } from '../validate.ts';
import { detailsSchema } from './details.ts';

export interface UploadedReference extends Reference {
  /** The project already held these bytes. */
  readonly duplicate: boolean;
}

/** Stores a file that opens, and nothing of one that does not. */
export async function uploadReference(caller: Caller, upload: Upload, given: object): Promise<UploadedReference> {
  const { db, blobs, engine } = caller.services;
  const { projectId } = caller.viewer;
  const details = validate(detailsSchema, withoutNulls(given));
  const hash = sha256(upload.bytes);
  const known = await findReferenceByHash(db, projectId, hash);
  if (known) return { ...known, duplicate: true };

  const id = newId();
  // Threads keep the file open for its analysis, unless other bytes are about to take its place.
  const file = { ...upload, id: upload.password === undefined ? id : newId(), owner: projectId };
  const facts = await inTurn(caller, () => engine.inspect(file));
  const bytes = facts.unlocked ?? upload.bytes;
  const folder = folderOf(projectId, id);
  const sourceBlobKey = `${folder}source`;
  await storeFile(blobs, sourceBlobKey, bytes);

  const title =
    details.title ?? (facts.title || oneLine(parse(upload.name ?? '').name) || 'Untitled').slice(0, LONGEST_TITLE);
  const reference = await insertReference(db, {
    id,
    projectId,
    sha256: hash,
    fileName: upload.name,
    contentType: facts.contentType,
    byteSize: bytes.length,
    pageCount: facts.pageCount,
    title,
    foldedTitle: fold(title),
    statedLanguage: details.language ?? null,
    metadata: toJson(details.metadata ?? {}),
    sourceBlobKey,
  });
  const duplicate = reference.id !== id;
  if (duplicate) await blobs.deletePrefix(folder);
  return { ...reference, duplicate };
}

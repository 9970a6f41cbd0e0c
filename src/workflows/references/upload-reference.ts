import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { fold } from '../../document/fold.ts';
import { newId } from '../../store/ids.ts';
import { toJson } from '../../store/json.ts';
import { findReferenceByHash, insertReference, type Reference } from '../../store/references.ts';
import { folderOf } from '../files/blob-keys.ts';
import { storeFile } from '../files/file-cache.ts';
import { type GivenFile, type ReceivedFile, type Upload, withUpload } from '../files/upload.ts';
import type { Caller } from '../projects/in-turn.ts';
import { LONGEST_TITLE, oneLine, validate, withoutNulls } from '../validate.ts';
import { type Additions, addDetails } from './add-details.ts';
import { type Details, detailsSchema } from './details.ts';

export interface UploadedReference extends Reference, Additions {
  /** The project already held these bytes. */
  readonly duplicate: boolean;
}

async function hashOf(file: ReceivedFile): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of file.pieces()) hash.update(piece);
  return hash.digest('hex');
}

/** Stores a file that opens, and nothing of one that does not. Known bytes give their reference what it lacks. */
export async function uploadReference(caller: Caller, given: GivenFile, said: object): Promise<UploadedReference> {
  const details = validate(detailsSchema, withoutNulls(said));
  const hash = await hashOf(given.file);
  const known = await findReferenceByHash(caller.services.db, caller.viewer.projectId, hash);
  const id = newId();
  const reference =
    known ?? (await withUpload(caller, given, (upload) => store(caller, upload, { id, hash }, details)));
  if (reference.id === id) return { ...reference, duplicate: false, added: [], differences: [] };
  return { ...(await addDetails(caller.services, caller.viewer, reference.id, details)), duplicate: true };
}

/** Where another upload of the same bytes came first, returns its reference. */
async function store(
  caller: Caller,
  upload: Upload,
  { id, hash }: { id: string; hash: string },
  details: Details,
): Promise<Reference> {
  const { db, blobs, engine } = caller.services;
  const { projectId } = caller.viewer;
  // Threads keep the file open for its analysis, unless other bytes are about to take its place.
  const file = { ...upload, id: upload.password === undefined ? id : newId(), owner: projectId };
  const facts = await engine.inspect(file);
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
  if (reference.id !== id) await blobs.deletePrefix(folder);
  return reference;
}

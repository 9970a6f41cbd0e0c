import { isDeepStrictEqual } from 'node:util';
import type { Viewer } from '../../store/api-keys.ts';
import { detailsOnceHeld } from '../../store/edits.ts';
import { found } from '../../store/ids.ts';
import { toJson } from '../../store/json.ts';
import { lockReference, type Reference } from '../../store/references.ts';
import type { Services } from '../services.ts';
import { validate, withoutNulls } from '../validate.ts';
import { type Details, detailsSchema } from './details.ts';
import { changeDetails } from './edit-reference.ts';

/** Something said of a reference that was not applied, since the reference says otherwise. */
export interface Difference {
  /** "title", "language", or "metadata." and a key. */
  readonly field: string;
  /** Null too where a person has removed it. */
  readonly stored: unknown;
  readonly sent: unknown;
}

export interface Additions {
  readonly added: readonly string[];
  readonly differences: readonly Difference[];
}

const METADATA = 'metadata.';

const fieldsOf = ({ title, language, metadata = {} }: Details): Map<string, unknown> =>
  new Map([
    ...Object.entries(withoutNulls({ title, language })),
    ...Object.entries(metadata).map(([key, value]) => [METADATA + key, value] as const),
  ]);

const isSame = ({ field, stored, sent }: Difference): boolean =>
  field === 'language' ? String(stored).toLowerCase() === String(sent).toLowerCase() : isDeepStrictEqual(stored, sent);

/** Gives a reference the details that it lacks. Nothing that it has is replaced, and nothing that a person removed comes back. */
export function addDetails({ db }: Services, viewer: Viewer, id: string, said: object): Promise<Reference & Additions> {
  // As it would be stored, so that it compares with what is.
  const details: Details = JSON.parse(toJson(validate(detailsSchema, withoutNulls(said))));
  return db.transaction().execute(async (trx) => {
    const before = found(await lockReference(trx, viewer.projectId, id), 'reference');
    const held = fieldsOf({ ...before, language: before.statedLanguage });
    const onceHeld = new Set((await detailsOnceHeld(trx, id)).flatMap((was) => [...fieldsOf(was).keys()]));
    const shown = fieldsOf(before);
    const fields = [...fieldsOf(details)].map(([field, sent]) => ({ field, stored: shown.get(field) ?? null, sent }));
    const added = fields.map(({ field }) => field).filter((field) => !held.has(field) && !onceHeld.has(field));
    const isAdded = new Set(added);
    const differences = fields.filter((pair) => !isAdded.has(pair.field) && !isSame(pair));
    if (added.length === 0) return { ...before, added, differences };

    const newMetadata = Object.entries(details.metadata ?? {}).filter(([key]) => isAdded.has(METADATA + key));
    const change = validate(detailsSchema, {
      language: isAdded.has('language') ? details.language : undefined,
      metadata: { ...before.metadata, ...Object.fromEntries(newMetadata) },
    });
    return { ...(await changeDetails(trx, viewer, before, change)), added, differences };
  });
}

import { createHash } from 'node:crypto';
import { v7, validate } from 'uuid';
import { FascicleError } from '../document/fascicle-error.ts';

/** Ids sort by age, so a list needs no other key. */
export const newId = (): string => v7();

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** The id that callers see: in GraphQL, in events and in exports. */
export const toGlobalId = (type: string, id: string): string => Buffer.from(`${type}:${id}`).toString('base64url');

export function parseGlobalId(globalId: string): { typename: string; id: string } {
  const [typename = '', id = ''] = Buffer.from(globalId, 'base64url').toString().split(':');
  if (!validate(id)) throw new FascicleError('NOT_FOUND', 'That is not an id. Pass ids just as the API gave them.');
  return { typename, id };
}

export function fromGlobalId(type: string, globalId: string): string {
  const { typename, id } = parseGlobalId(globalId);
  if (typename !== type) throw new FascicleError('NOT_FOUND', `That id is not a ${type}'s. Pass the id of a ${type}.`);
  return id;
}

/** Another project's things are missing too: the answer must not tell the two apart. */
export function found<T>(row: T | null | undefined, noun: string): T {
  if (row == null) throw new FascicleError('NOT_FOUND', `This project has no such ${noun}. It may have been deleted.`);
  return row;
}

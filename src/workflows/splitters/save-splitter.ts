import { FascicleError } from '../../document/fascicle-error.ts';
import { found } from '../../store/ids.ts';
import {
  findSplitters,
  findSplitterVersions,
  insertSplitter,
  insertSplitterVersion,
  type Splitter,
} from '../../store/splitters.ts';
import type { Services } from '../services.ts';
import { namedSchema, validate } from '../validate.ts';
import { configFrom } from './splitter-config.ts';

export function createSplitter(
  { db }: Services,
  projectId: string,
  givenName: string,
  options: object,
): Promise<Splitter> {
  const { name } = validate(namedSchema, { name: givenName });
  const config = configFrom(options);
  return db.transaction().execute(async (trx) => {
    const splitter = await insertSplitter(trx, projectId, name);
    if (!splitter) throw new FascicleError('CONFLICT', `A splitter is already named "${name}". Choose another name.`);
    await insertSplitterVersion(trx, { projectId, splitterId: splitter.id, number: 1, config });
    return splitter;
  });
}

/** Adds the version after `basedOn`. Earlier versions, and the runs that they made, stay as they are. */
export async function addSplitterVersion(
  { db }: Services,
  projectId: string,
  splitterId: string,
  basedOn: number,
  options: object,
): Promise<Splitter> {
  const config = configFrom(options);
  const splitter = found((await findSplitters(db, projectId, [splitterId]))[0], 'splitter');
  const [newest] = await findSplitterVersions(db, projectId, 'splitterId', [splitterId]);
  const added =
    newest?.number === basedOn &&
    (await insertSplitterVersion(db, { projectId, splitterId, number: basedOn + 1, config }));
  if (!added) {
    throw new FascicleError(
      'CONFLICT',
      `Version ${basedOn} is not this splitter's newest. Read it again, then edit it.`,
    );
  }
  return splitter;
}

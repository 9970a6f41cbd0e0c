import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { readAll } from '../api/read-all.ts';
import { request } from '../api/request.ts';
import {
  type SplitterFragment,
  SplittersDocument,
  type TableFragment,
  TablesDocument,
} from '../generated/operations.ts';
import type { Choices } from '../ui/fields.tsx';

export const readSplitters = (): Promise<readonly SplitterFragment[]> =>
  readAll(async (after) => (await request(SplittersDocument, { after })).splitters);

export const readTables = (): Promise<readonly TableFragment[]> =>
  readAll(async (after) => (await request(TablesDocument, { after })).tables);

export const useSplitters = (): UseQueryResult<readonly SplitterFragment[]> =>
  useQuery({ queryKey: ['splitters'], queryFn: readSplitters });

export const useTables = (): UseQueryResult<readonly TableFragment[]> =>
  useQuery({ queryKey: ['tables'], queryFn: readTables });

/** The ways to split a packet: a saved splitter's id, or none. */
export function usePacketSplitters(): Choices {
  const saved = (useSplitters().data ?? []).filter(({ latestVersion }) => latestVersion.kind !== 'BOOK');
  return [['', 'Discover its documents'], ...saved.map(({ id, name }) => [id, `Split with ${name}`] as const)];
}

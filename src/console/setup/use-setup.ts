import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Page, readAll } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import {
  type SplitterFragment,
  SplittersDocument,
  type TableFragment,
  TablesDocument,
} from '../generated/operations.ts';

const all = async <Node>(read: (after: string | null) => Promise<Page<Node>>): Promise<readonly Node[]> =>
  readAll(await read(null), read);

export const readSplitters = (): Promise<readonly SplitterFragment[]> =>
  all(async (after) => (await request(SplittersDocument, { after })).splitters);

export const readTables = (): Promise<readonly TableFragment[]> =>
  all(async (after) => (await request(TablesDocument, { after })).tables);

export const useSplitters = (): UseQueryResult<readonly SplitterFragment[]> =>
  useQuery({ queryKey: ['splitters'], queryFn: readSplitters });

export const useTables = (): UseQueryResult<readonly TableFragment[]> =>
  useQuery({ queryKey: ['tables'], queryFn: readTables });

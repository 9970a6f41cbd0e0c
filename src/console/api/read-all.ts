/** One answer's part of a connection. */
export interface Batch<Node> {
  readonly nodes: readonly Node[];
  readonly totalCount?: number;
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

/** Every item of a connection. `first` is for a caller that has already read the first batch. */
export async function readAll<Node>(
  read: (after: string | null) => Promise<Batch<Node>>,
  first?: Batch<Node>,
): Promise<readonly Node[]> {
  const { nodes, pageInfo } = first ?? (await read(null));
  return pageInfo.hasNextPage ? [...nodes, ...(await readAll(read, await read(pageInfo.endCursor)))] : nodes;
}

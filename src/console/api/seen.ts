/** A chapter, section or row as an edit names it. */
export const seen = ({ id, revision }: { id: string; revision: number }): { id: string; revision: number } => ({
  id,
  revision,
});

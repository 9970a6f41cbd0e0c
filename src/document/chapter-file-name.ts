/** At four bytes a letter, this stays within the 255 bytes that file systems allow. */
const MAX_TITLE_LETTERS = 56;

/**
 * A name, without extension, that is safe on any file system and sorts in the book's order: "03-the-water-cycle".
 * Letters of every script are kept.
 */
export function chapterFileName(position: number, count: number, title: string): string {
  const words =
    title
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const slug = [...words.join('-')].slice(0, MAX_TITLE_LETTERS).join('');
  return `${String(position).padStart(Math.max(2, String(count).length), '0')}-${slug}`.replace(/-$/, '');
}

/** What `split` and `parse` both take. */
export interface FileOptions {
  /** The file's name. Its extension picks the format; without one the bytes do, which cannot tell Markdown or CSV. */
  readonly name?: string | undefined;
  /** For a locked PDF or Microsoft Office file. */
  readonly password?: string | undefined;
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Counts the pages of a PDF as they are read or OCRed. */
  readonly onProgress?: ((progress: { stage: 'reading' | 'ocr'; done: number; total: number }) => void) | undefined;
}

import type { Chunk } from '../../document/chunk.ts';
import { termVectors } from '../../document/search/term-vectors.ts';

export interface TermsRequest {
  readonly chunks: readonly Pick<Chunk, 'text' | 'headings'>[];
  readonly title: string;
  /** BCP 47. */
  readonly language: string;
}

export const searchTerms = ({ chunks, title, language }: TermsRequest): string[] =>
  termVectors(chunks, title, language);

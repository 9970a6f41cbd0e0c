import type { Block } from '../../document/block.ts';

/** A body after its page headers and footers. They are furniture, unless they are all that the document says. */
export const withMargins = (body: readonly Block[], margins: readonly Block[]): Block[] =>
  body.length === 0 ? [...margins] : [...margins.map((block): Block => ({ ...block, furniture: true })), ...body];

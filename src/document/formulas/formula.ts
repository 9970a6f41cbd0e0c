import type { Block, BlockOf, Inline } from '../block.ts';

/** A formula in a line of text. */
export const inlineFormula = (latex: string): Inline => ({ type: 'code', text: latex, style: {}, math: true });

/** A formula on a line of its own. */
export const displayedFormula = (latex: string): BlockOf<'code_block'> => ({
  type: 'code_block',
  language: 'math',
  code: latex,
});

export const isInlineFormula = (inline: Inline): boolean => inline.type === 'code' && inline.math === true;

export const isDisplayedFormula = (block: Block): boolean => block.type === 'code_block' && block.language === 'math';

/** The formula that is all of a paragraph, with the stop or comma after it. */
export function soleFormula(inlines: readonly Inline[]): string | undefined {
  const [first, rest] = inlines;
  if (!first || !isInlineFormula(first) || inlines.length > 2) return undefined;
  return !rest || /^ ?[.,;]$/.test(rest.text) ? first.text + (rest?.text.trim() ?? '') : undefined;
}

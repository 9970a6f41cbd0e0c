import type { Lexicon } from '../../../document/language/lexicon.ts';
import { isMarked, parseLabel, SPECK } from '../label.ts';
import { labelOf, type Start } from './start.ts';

/** OCR may read the ornament before a marker as a letter or two. The rest of the series shows where the label begins. */
export function withoutSpecks(starts: readonly Start[], lexicon: Lexicon): Start[] {
  const marker = starts.map(labelOf).find(isMarked)?.scheme ?? '';
  return starts.map((start) => {
    const { heading } = start;
    if (!heading?.measured || isMarked(heading.label)) return start;
    const text = heading.text.replace(SPECK, '');
    const { label, title } = parseLabel(text, lexicon);
    return label?.scheme === marker ? { ...start, heading: { ...heading, text, label, title } } : start;
  });
}

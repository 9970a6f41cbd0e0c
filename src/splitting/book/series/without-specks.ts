import type { Lexicon } from '../../../document/language/lexicon.ts';
import { isMarked, markerPastSpeck } from '../label.ts';
import { markerWordOf, type Start } from './start.ts';

/** Only the series' own marker counts behind a speck: elsewhere "In Unit 3" opens a sentence. */
export function withoutSpecks(starts: readonly Start[], lexicon: Lexicon): Start[] {
  const marker = markerWordOf(starts);
  return starts.map((start) => {
    const { heading } = start;
    if (!heading?.measured || isMarked(heading.label)) return start;
    const marked = markerPastSpeck(heading.text, lexicon);
    return marked?.label?.scheme === marker ? { ...start, heading: { ...heading, ...marked } } : start;
  });
}

import { foldedWords } from '../fold.ts';
import { PACKS } from './packs.ts';

/** Running text has about a quarter of its words among its language's commonest; other languages' share is near 0. */
const MIN_COMMON_SHARE = 0.04;

const COMMON_WORDS = PACKS.map((pack) => ({ tag: pack.tag, words: new Set(foldedWords(pack.commonWords)) }));

/** The BCP 47 tag of the pack whose common words the text uses most, or `und`. */
export function detectLanguage(text: string): string {
  const words = foldedWords(text).filter((word) => /^\p{L}/u.test(word));
  // Arabic joins its articles and many particles to the next word, so counting them would favour any Latin text in it.
  if (words.filter((word) => /^\p{Script=Arabic}/u.test(word)).length > words.length / 2) return 'ar';
  let best = { tag: 'und', count: MIN_COMMON_SHARE * words.length };
  for (const { tag, words: common } of COMMON_WORDS) {
    const count = words.filter((word) => common.has(word)).length;
    if (count > best.count) best = { tag, count };
  }
  return best.tag;
}

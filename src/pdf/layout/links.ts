import { type Box, centreY, overlapX } from '../../document/box.ts';
import type { Page, Word } from '../../document/page.ts';
import { isSafeLink } from '../../document/safe-address.ts';

/** Links are looked up by strips of the page this many points high, each with at most so many. */
const STRIP = 12;
const MAX_IN_STRIP = 64;

/** The web address of each word that is mostly covered by a link to one. */
export function linkedWords(pages: readonly Page[]): Map<Word, string> {
  const urls = new Map<Word, string>();
  for (const page of pages) {
    const stripAt = (y: number): number => Math.floor(Math.min(Math.max(y, 0), page.height) / STRIP);
    const strips = new Map<number, { box: Box; url: string }[]>();
    for (const { box, target } of page.links) {
      if (!('url' in target && isSafeLink(target.url))) continue;
      for (let strip = stripAt(box.top); strip <= stripAt(box.bottom); strip++) {
        const links = strips.get(strip) ?? [];
        if (links.length < MAX_IN_STRIP) strips.set(strip, [...links, { box, url: target.url }]);
      }
    }
    if (strips.size === 0) continue;
    for (const line of page.lines) {
      const y = centreY(line.box);
      for (const { box, url } of strips.get(stripAt(y)) ?? []) {
        if (y < box.top || y > box.bottom) continue;
        for (const word of line.words) {
          const { left, right } = word;
          if (overlapX({ ...box, left, right }, box) > (right - left) / 2) urls.set(word, url);
        }
      }
    }
  }
  return urls;
}

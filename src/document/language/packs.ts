import type { LanguagePack } from './language-pack.ts';
import { arabic } from './packs/arabic.ts';
import { english } from './packs/english.ts';
import { french } from './packs/french.ts';
import { german } from './packs/german.ts';
import { italian } from './packs/italian.ts';
import { portuguese } from './packs/portuguese.ts';
import { spanish } from './packs/spanish.ts';

export const PACKS: readonly LanguagePack[] = [english, french, arabic, spanish, german, portuguese, italian];

/** The pack for a BCP 47 tag, whatever its region. */
export function packFor(tag: string): LanguagePack | undefined {
  const language = tag.toLowerCase().split('-')[0];
  return PACKS.find((pack) => pack.tag === language);
}

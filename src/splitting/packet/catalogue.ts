import { squash } from '../../document/fold.ts';
import { DOCUMENT_TYPES, type DocumentType } from '../../document/language/packets/packet-cues.ts';
import { anyOf, inEveryLanguage } from './cues.ts';
import type { SectionType } from './packet-options.ts';
import { OTHER } from './packet-split.ts';

/** A type of document, ready to be looked for. */
export interface Kind {
  readonly label: string;
  readonly isConfigured: boolean;
  /** It lists goods or services, and has a number of its own. */
  readonly isCommercial: boolean;
  readonly titles: RegExp;
  /** Global. */
  readonly marks: RegExp;
  /** The words before its identifier, where they are not its title. */
  readonly identifier: RegExp | null;
}

const COMMERCIAL: readonly (DocumentType | undefined)[] = ['credit_note', 'invoice', 'delivery_note', 'purchase_order'];

function kindOf(known: DocumentType | undefined, configured: SectionType | undefined, label: string): Kind {
  const builtIn = (part: 'titles' | 'marks'): string[] => inEveryLanguage(({ types }) => known && types[known][part]);
  const own = configured ? [configured.name, ...configured.cues] : [];
  return {
    label,
    isConfigured: configured !== undefined,
    isCommercial: COMMERCIAL.includes(known),
    titles: anyOf([...own, ...builtIn('titles')]),
    marks: anyOf([...(configured?.cues ?? []), ...builtIn('marks')], 'g'),
    identifier: configured?.identifier ? anyOf([configured.identifier]) : null,
  };
}

const DISCOVERED = DOCUMENT_TYPES.map((type) => kindOf(type, undefined, type));

/**
 * A configured type that is named like a known one has its cues too. The other known ones are still looked for, as
 * `other`: an invoice that nobody asked for must not pass for the order that it quotes.
 */
export function catalogueOf(types: readonly SectionType[]): Kind[] {
  if (types.length === 0) return DISCOVERED;
  const knownAs = ({ name }: SectionType): DocumentType | undefined =>
    DOCUMENT_TYPES.find((type) => squash(type) === squash(name));
  const rest = DISCOVERED.filter(({ label }) => !types.some((type) => knownAs(type) === label));
  return [
    ...types.map((type) => kindOf(knownAs(type), type, type.name)),
    ...rest.map((kind) => ({ ...kind, label: OTHER })),
  ];
}

import { bestOf, shareOf } from '../../document/collections.ts';
import type { Sort } from './cipher.ts';
import type { Claim } from './forms.ts';
import { isJoined, isStroke } from './kinds.ts';
import { areAlike, dottingsOf, isKnownLook, type Kind, skeletonOf } from './likeness.ts';
import { LIGATURE, LOOKS, OTHER, PIECE } from './looks.ts';
import { isInParts } from './outline.ts';
import type { Rider } from './riders.ts';
import type { Speller } from './spelling.ts';
import type { Trust } from './trust.ts';

export interface Verdict {
  /** Empty where nothing says what it is. */
  readonly text: string;
  /** Its lead over the next likeliest letters, in readings. */
  readonly lead: number;
}

/** With such a lead no more words are read, and with less than the other the letters are doubtful. */
export const LEAD = { settled: 2.4, sure: 0.7 };

/** In readings: what a trusted map or table, each e-fold of likeness, a known word and a blank reading count for. */
const WORTH = { map: 2, tables: 4.5, looks: 0.35, word: 0.8, blank: 2.8 };
/** Looks can mislead, so they rule nothing out. */
const LEAST_LIKENESS = 0.005;
/** Readings of one glyph err alike, so past this many they add only to each other's shares. */
const MOST_READINGS = 6;
/** A sign is told by its looks alone. It overrules a trusted claim that is this unlike it, where it is this like another. */
const SIGN = { unlike: 0.002, like: 0.9, sure: 0.6 };

/** Letters that nothing else speaks for must spell so many more words than any that were read. */
const NEW_WORDS = 2;

const CERTAIN = Number.POSITIVE_INFINITY;
const trusted = (claims: readonly Claim[], trust: Trust): string[] =>
  claims.flatMap(({ text, source }) => (trust.has(source) ? text : []));

/** Whether OCR or looks could give this text. They cannot speak against Greek, a Persian letter or a rare sign. */
export const isLegible = (text: string): boolean =>
  isKnownLook(text) || /^(?:[\u0621-\u064A\p{M}]{1,4}|[a-z]{1,4}|\s*)$/u.test(text);

/** Only Arabic joins its letters along the line. */
export const isBeliedBy = (sort: Sort, text: string): boolean =>
  sort.kind === 'arabic' && !/\p{sc=Arabic}/u.test(text) && isJoined(sort);

const bare = (text: string): string => text.replace(/[\u064B-\u0652\u0640]/g, '');

/** In ems: the widest hyphen, and the widest en dash. */
const DASH = { hyphen: 0.42, en: 0.75 };

function signOf({ looks, form: { ink } }: Sort, kind: Kind, claims: readonly string[]): Verdict {
  const width = ink.right - ink.left;
  const dash = width < DASH.hyphen ? '-' : width < DASH.en ? '–' : '—';
  const likeliest = looks.likeliest(kind).replace(/[-–—ـ]/, dash);
  const chance = looks.ofAlike(likeliest) / Math.max(looks.ofAlike(likeliest), looks.ofKind(kind));
  const claim = claims.find(
    (text) =>
      looks.ofAlike(text) > SIGN.unlike || !isLegible(text) || looks.of(likeliest) < SIGN.like || likeliest === OTHER,
  );
  if (claim !== undefined) return { text: claim, lead: CERTAIN };
  return likeliest === OTHER ? { text: '', lead: 0 } : { text: likeliest, lead: chance > SIGN.sure ? CERTAIN : 0 };
}

function leaderOf(scores: ReadonlyMap<string, number>): Verdict {
  const [[text, score] = ['', 0], [, next] = ['', score]] = [...scores].sort(([, a], [, b]) => b - a);
  return { text, lead: score - next };
}

/** The Arabic texts that are one letter away. */
function slipsOf(text: string): string[] {
  const letters = ['', ...LOOKS.arabic.filter((letter) => letter.length === 1)];
  const places = Array.from({ length: text.length + 1 }, (_, at) => at);
  return places.flatMap((at) =>
    letters.flatMap((letter) => [0, 1].map((cut) => text.slice(0, at) + letter + text.slice(at + cut))),
  );
}

/** Weighs what the file says of a sort, what it looks like, what it was read as, and the words that it would spell. */
export function verdictOn(
  sort: Sort,
  votes: ReadonlyMap<string, number>,
  trust: Trust,
  speller?: () => Speller,
): Verdict {
  const { kind, looks } = sort;
  const claims = trusted(sort.claims, trust);
  if (kind === 'signs' || kind === 'indic') {
    const isDash = claims.some((text) => text !== 'ـ' && areAlike(text, 'ـ'));
    if (isStroke(sort) && !isDash) return { text: 'ـ', lead: CERTAIN };
    // Among Latin letters, OCR reads signs too.
    const [looked, read] = [signOf(sort, kind, claims), leaderOf(new Map([['', 0], ...votes]))];
    return looked.lead < LEAD.sure && read.lead >= LEAD.settled && read.text.length === 1 ? read : looked;
  }
  const illegible = claims.find((text) => !isLegible(text) && !isBeliedBy(sort, text));
  if (illegible) return { text: illegible, lead: CERTAIN };

  const cast = [...votes.values()].reduce((sum, weight) => sum + weight, 0);
  const scale = Math.min(1, MOST_READINGS / cast);
  // Where dots are drawn apart, what is said of the form is said of the letters without them.
  const said = sort.form.claims.filter(({ source }) => trust.has(source));
  const fits = (claim: Claim, text: string): boolean =>
    sort.pieces.length > 0 ? skeletonOf(claim.text) === skeletonOf(text) : bare(claim.text) === text;
  const scoreOf = (text: string): number => {
    const maps = said.filter(({ isOwn }) => !isOwn);
    const isNamed = said.some((claim) => claim.isOwn && fits(claim, text));
    const backing = (isNamed ? WORTH.tables : 0) + WORTH.map * shareOf(maps, (claim) => fits(claim, text));
    return scale * (votes.get(text) ?? 0) + backing + WORTH.looks * Math.log(LEAST_LIKENESS + looks.of(text));
  };
  const dottings = sort.pieces.length > 0 ? said.flatMap(({ text, isOwn }) => (isOwn ? dottingsOf(text) : [])) : [];
  const candidates = new Set([...votes.keys(), ...dottings, ...claims.map(bare), looks.likeliest(kind)]);
  const scores = new Map([...candidates].filter((text) => text !== LIGATURE).map((text) => [text, scoreOf(text)]));
  // Looks alone are no reading.
  // A glyph with a dot is a letter, however often OCR passes over it.
  const blanks = isInParts(sort.outline) ? 0 : (votes.get('') ?? 0);
  scores.set('', WORTH.blank * scale * blanks - LEAD.sure);
  const isContested = (): boolean =>
    leaderOf(scores).lead < LEAD.settled || claims.some((claim) => claim !== leaderOf(scores).text);
  if (speller && kind !== 'western' && isContested()) {
    const spell = speller();
    const known = new Map([...scores.keys()].map((text) => [text, text === '' && blanks === 0 ? 0 : spell(text)]));
    const most = Math.max(...known.values());
    if (kind === 'arabic' && most < sort.words.length / 2 && sort.words.length > NEW_WORDS) {
      for (const text of slipsOf(leaderOf(scores).text))
        if (text !== '' && spell(text) >= most + NEW_WORDS) known.set(text, spell(text));
    }
    for (const [text, count] of known) scores.set(text, (scores.get(text) ?? scoreOf(text)) + WORTH.word * count);
  }
  const verdict = leaderOf(scores);
  if (/[\p{L}\p{N}]/u.test(verdict.text)) return verdict;
  if (verdict.text.length === 1 && verdict.lead >= (kind === 'arabic' ? LEAD.settled : LEAD.sure))
    return kind === 'arabic' && verdict.text === ',' ? { ...verdict, text: '،' } : verdict;
  if (looks.ofKind('signs') > 0.5) return signOf(sort, 'signs', claims);
  // Some fonts draw one letter as two glyphs, of which one only joins.
  if (kind === 'arabic' && verdict.text === '' && cast > LEAD.sure) return { ...verdict, text: 'ـ' };
  return { text: verdict.text || looks.likeliest(kind).replace(LIGATURE, ''), lead: 0 };
}

const BELOW: Readonly<Record<string, string>> = { '\u064E': '\u0650', '\u064B': '\u064D' };
/** A file that names a vowel is believed where it is at least this like it. */
const MIN_VOWEL_LIKENESS = 0.05;

/** A vowel mark is told by its looks, and by whether it stands over or under its letters. */
export function verdictOnMark({ looks, under }: Rider, claim: string): Verdict {
  const all = looks.ofKind('marks') - looks.of(PIECE);
  const asLooked = [...claim.replace(/^\u0650$/, '\u064E').replace(/^\u064D$/, '\u064B')].sort().join('');
  if (
    /^[^\P{M}\u0658-\u065F]+$/u.test(claim) &&
    (!isKnownLook(asLooked) || looks.of(asLooked) > MIN_VOWEL_LIKENESS * all)
  )
    return { text: claim, lead: CERTAIN };
  const likeliest = bestOf(LOOKS.marks, (mark) => (mark === PIECE ? -1 : looks.of(mark)))!;
  const text = (under > 0 && BELOW[likeliest]) || likeliest;
  return { text, lead: looks.of(likeliest) > SIGN.sure * all ? CERTAIN : 0 };
}

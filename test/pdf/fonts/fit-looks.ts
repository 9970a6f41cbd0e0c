// Fits the network that tells a glyph by its looks to the given fonts, and writes its weights. The shipped weights come
// from the fonts of Debian's fonts-arabeyes, -crosextra-caladea, -crosextra-carlito, -dejavu-core, -farsiweb,
// -freefont-ttf, -hosny-amiri, -kacst, -liberation2, -lmodern, -noto-core, -open-sans, -sil-harmattan, -sil-lateef,
// -sil-scheherazade and -urw-base35. Every tenth font is set aside, to measure it on.
//   npm run fit-looks -- FONT.ttf...
import { readFileSync, writeFileSync } from 'node:fs';
import { create, type Font, type Glyph } from '@cantoo/fontkit';
import { groupBy } from '../../../src/document/collections.ts';
import {
  CLASSES,
  classify,
  FEATURES,
  featuresOf,
  HIDDEN,
  LIGATURE,
  LOOKS,
  OTHER,
  PIECE,
  WEIGHTS,
} from '../../../src/pdf/fonts/looks.ts';
import { inkOf, moved, type Outline, outlineOf } from '../../../src/pdf/fonts/outline.ts';

type Sample = { label: string; outline: Outline; advance: number | null; unit: number };

const [STEPS, RATE, DECAY, VARIANTS] = [400_000, 0.03, 2e-5, 3];
const OTHERS = 'бвгджзилфцчшщыэюяЖЛЯαβγδζθλμξπσφψωΔΣΩאבגשל√∞≤≥≠≈∑∫→←↑■□▲►◄★♦✓✗¶†™®£¥±';

let seed = 1;
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const around = (spread: number): number => spread * (random() + random() - 1);
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;

function contoursOf({ path }: Glyph, { unitsPerEm }: Font): Outline[] {
  let contour = 0;
  const contours = groupBy(path.commands, ({ command }) => (command === 'moveTo' ? ++contour : contour));
  return Array.from(contours.values(), (commands) =>
    outlineOf((visit) => {
      let last = [0, 0];
      for (const { command, args } of commands) {
        let points = args.map((value) => value / unitsPerEm);
        if (command === 'quadraticCurveTo') {
          const control = (end: number[]): number[] => end.map((value, axis) => (value + 2 * points[axis]!) / 3);
          points = [...control(last), ...control(points.slice(2)), ...points.slice(2)];
        }
        const step = command === 'moveTo' ? 'move' : command === 'lineTo' ? 'line' : 'curve';
        for (let at = 0; at < points.length; at += 2) visit(step, points[at]!, points[at + 1]!);
        last = points.slice(-2);
      }
    }),
  ).filter((outline) => outline.length > 0);
}

function stacked(lower: Outline, upper: Outline): Outline {
  const [a, b] = [inkOf(lower), inkOf(upper)];
  return [...lower, ...moved(upper, (a.left + a.right - b.left - b.right) / 2, a.top - b.bottom + around(0.04))];
}

function samplesOf(font: Font): Sample[] {
  const glyphOf = (text: string): Glyph | null =>
    [...text].length === 1 && font.hasGlyphForCodePoint(text.codePointAt(0)!)
      ? font.glyphForCodePoint(text.codePointAt(0)!)
      : null;
  const contours = (text: string): Outline[] => (glyphOf(text) ? contoursOf(glyphOf(text)!, font) : []);
  const isArabic = glyphOf('ب') !== null;
  const unit = inkOf(contours(isArabic ? 'ا' : 'd').flat()).top;
  const samples: Sample[] = [];
  const seen = new Set<number>();
  function add(label: string, glyph: Glyph | null | undefined): void {
    if (!glyph?.id || seen.has(glyph.id)) return;
    seen.add(glyph.id);
    samples.push({
      label,
      outline: contoursOf(glyph, font).flat(),
      advance: glyph.advanceWidth / font.unitsPerEm,
      unit,
    });
  }
  const ride = (label: string, outline: Outline): number => samples.push({ label, outline, advance: null, unit });

  for (const text of [...LOOKS.western, ...LOOKS.indic, ...LOOKS.signs]) add(text, glyphOf(text));
  if (!isArabic) {
    const ligatures: Record<string, string> = { ff: 'ﬀ', fi: 'ﬁ', fl: 'ﬂ', ffi: 'ﬃ' };
    for (const text of LOOKS.latin) add(text, glyphOf(ligatures[text] ?? text));
    for (const text of OTHERS) if (random() < 0.3) add(OTHER, glyphOf(text));
    return samples;
  }
  for (const text of LOOKS.arabic.filter((each) => each.length <= 3)) {
    for (const [before, after] of [
      ['', ''],
      ['ـ', ''],
      ['', 'ـ'],
      ['ـ', 'ـ'],
    ]) {
      // A yeh without dots has no joined forms of its own.
      if (text === 'ى' && after) continue;
      const own = font.layout(before + text + after).glyphs.filter(({ id }) => id !== glyphOf('ـ')?.id);
      if (own.length === 1) add(text, own[0]);
    }
  }
  add('لله', glyphOf('ﷲ'));
  for (let point = 0xfc00; point < 0xfcf2; point++) {
    const form = String.fromCodePoint(point);
    if (/^\p{L}{2}$/u.test(form.normalize('NFKC')) && random() < 0.4) add(LIGATURE, glyphOf(form));
  }
  const shadda = contours('\u0651').flat();
  for (const text of LOOKS.marks.filter((each) => each !== PIECE)) {
    const mark = contours(text[0]!).flat();
    if (text.length === 1) ride(text, mark);
    else if (mark.length > 0 && shadda.length > 0)
      ride(text, /[\u0650\u064D]/.test(text) ? stacked(mark, shadda) : stacked(shadda, mark));
  }
  // The Quran's sukun is the head of a khah.
  ride('\u0652', contours('\u06E1').flat());
  ride('\u064E', contours('\u0650').flat());
  ride('\u064B', contours('\u064D').flat());
  for (const letter of 'بتثأآ') {
    const areaOf = (outline: Outline): number => {
      const { left, right, top, bottom } = inkOf(outline);
      return right - left + top - bottom;
    };
    const [, ...pieces] = contours(letter).sort((a, b) => areaOf(b) - areaOf(a));
    ride(PIECE, pieces.flat());
  }
  return samples;
}

/** The same glyph as another designer, or a subset with few letters to take a height from, might give it. */
function varied({ outline, advance, unit }: Sample): Float32Array {
  const [wide, slant, tilt, lift] = [
    1 + around(0.25),
    around(0.15),
    around(advance === null ? 0.25 : 0.06),
    around(0.07),
  ];
  const shift = around(0.02);
  const bent = outline.map((value, at) =>
    at % 2 === 0 ? wide * value + slant * outline[at + 1]! + shift : value + tilt * outline[at - 1]! + lift,
  );
  return featuresOf(bent, advance && wide * advance + around(0.05), unit * (1 + around(0.22)));
}

const isSound = ({ outline, unit }: Sample): boolean => outline.length > 8 && unit > 0.3;
const fonts = process.argv.slice(2).map((path) => samplesOf(create(readFileSync(path)) as Font).filter(isSound));
const taught = fonts.filter((_, index) => index % 10 > 0).flat();
const rows = taught.flatMap((sample) =>
  Array.from({ length: sample.advance === null ? 3 * VARIANTS : VARIANTS }, () => ({
    features: varied(sample),
    label: CLASSES.indexOf(sample.label),
  })),
);

const weights = Float32Array.from({ length: WEIGHTS }, () => around(0.2));
for (let step = 0; step < STEPS; step++) {
  const rate = RATE * (1 - step / STEPS);
  const { features, label } = pick(rows);
  const { hidden, chances: errors } = classify(features, weights);
  errors[label]! -= 1;
  const wrong = [...errors.keys()].filter((index) => Math.abs(errors[index]!) > 1e-3);
  for (let unit = 0; unit < HIDDEN && wrong.length > 0; unit++) {
    if (hidden[unit] === 0) continue;
    const start = HIDDEN * FEATURES + unit * CLASSES.length;
    let blame = 0;
    for (const index of wrong) {
      blame += errors[index]! * weights[start + index]!;
      weights[start + index]! -= (rate * errors[index]! * hidden[unit]!) / 4;
    }
    for (let from = 0; from < FEATURES; from++) weights[from * HIDDEN + unit]! -= (rate * blame * features[from]!) / 2;
  }
  if (step % 1000 === 0) for (let at = 0; at < WEIGHTS; at++) weights[at]! *= 1 - (1000 * DECAY * rate) / RATE / 20;
}

const tried = fonts.filter((_, index) => index % 10 === 0).flat();
for (const [kind, labels] of Object.entries<readonly string[]>(LOOKS)) {
  const own = tried.filter(({ label }) => labels.includes(label));
  const right = own.filter(({ label, outline, advance, unit }) => {
    const { chances } = classify(featuresOf(outline, advance, unit), weights);
    return labels.every((rival) => chances[CLASSES.indexOf(rival)]! <= chances[CLASSES.indexOf(label)]!);
  });
  console.log(`${kind}: ${right.length} of ${own.length} told from others of their kind`);
}
const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
const packed = Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / unit)).buffer).toString('base64');
writeFileSync(
  new URL('../../../src/pdf/fonts/fitted-looks.ts', import.meta.url),
  `// Written by \`npm run fit-looks\`.\nexport const FITTED = {\n  unit: ${unit.toPrecision(6)},\n  weights:\n    '${packed}',\n};\n`,
);

// Fits the classifier of Arabic-Indic digits to pages that it sets in the given fonts, and writes its weights.
// The shipped weights come from the fonts of Debian's fonts-arabeyes, -farsiweb, -freefont-ttf, -hosny-amiri, -kacst,
// -noto-core and -sil-scheherazade, and the regular and bold faces of -cabin, -comfortaa, -crosextra-carlito, -lato,
// -liberation2, -open-sans, -play and -quicksand. Every fifth Arabic font is set aside, to measure it on.
//   npm run fit-digits -- FONT.ttf...
import { readFileSync, writeFileSync } from 'node:fs';
import { create, type Font } from '@cantoo/fontkit';
import { PDFDocument, rgb } from '@cantoo/pdf-lib';
import { centreX, centreY } from '../../../src/document/box.ts';
import { CLASSES, classify, FEATURES, HIDDEN, WEIGHTS } from '../../../src/pdf/ocr/digits/classify.ts';
import { candidatesIn } from '../../../src/pdf/ocr/digits/find-numbers.ts';
import { findInkLines } from '../../../src/pdf/ocr/ink-lines.ts';
import { withPdf } from '../../builders/read-pdf.ts';

type Sample = readonly [features: Float32Array, label: number];

const DIGITS = '٠١٢٣٤٥٦٧٨٩';
const LETTERS = 'ااااالللممووهههررددءعحكسصطبنيىةأإ';
const LATIN = 'abcdefghiklmnopqrstuvwxyzAEFILOTVY';
const [WIDTH, HEIGHT, PITCH] = [420, 560, 28];
const [EPOCHS, RATE] = [12, 0.01];

let seed = 1;
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const pick = <T>(items: ArrayLike<T>): T => items[Math.floor(random() * items.length)] as T;
const some = (letters: string, most: number): string =>
  Array.from({ length: 1 + Math.floor(random() * most) }, () => pick(letters)).join('');

/** Lines of numbers among Arabic and Latin letters, Western digits and signs, and a number alone beside each. */
async function samplesOf(arabic: Font, latin: readonly Font[]): Promise<Sample[]> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([WIDTH, HEIGHT]);
  const placed: { x: number; y: number; label: number }[] = [];
  for (let y = PITCH; y < HEIGHT - PITCH / 2; y += PITCH) {
    const size = 10 + 7 * random();
    const [color, boldness] = [rgb(0, 0, 0), pick([0, 0, 0.02, 0.04])];
    const set = (font: Font, text: string, start: number): number =>
      font.layout(text).glyphs.reduce((x, { path, bbox, advanceWidth, codePoints, id }) => {
        if (id === 0 || path.commands.length === 0) return x;
        const scale = ((font === arabic ? 1 : 0.9) * size) / font.unitsPerEm;
        const border = boldness > 0 && { borderColor: color, borderWidth: boldness * font.unitsPerEm };
        page.drawSvgPath(path.scale(1, -1).toSVG(), { x, y: HEIGHT - y, scale, color, ...border });
        const label = DIGITS.indexOf(String.fromCodePoint(codePoints[0] ?? 0));
        const middle = { x: x + (scale * (bbox.minX + bbox.maxX)) / 2, y: y - (scale * (bbox.minY + bbox.maxY)) / 2 };
        if (label >= 0) placed.push({ ...middle, label });
        return x + scale * advanceWidth;
      }, start);
    set(arabic, some(DIGITS, 3), WIDTH - 40);
    for (let x = 10; x < WIDTH - 130; x += 0.3 * size) {
      const text = pick([
        DIGITS,
        DIGITS,
        LETTERS,
        LETTERS,
        LETTERS,
        '،؛؟',
        '0123456789',
        '011147',
        LATIN,
        '.,:()-/«»!',
      ]);
      x = set(/[\u0600-\u06ff]/.test(text) ? arabic : pick(latin), some(text, text.length > 3 ? 4 : 1), x);
    }
  }
  const scale = 2.2 + random();
  const { lines } = findInkLines(
    await withPdf(await pdf.save(), (file) => file.render(1, { scale, grey: true })),
    scale,
  );
  return lines.flatMap((line) =>
    [...candidatesIn(line, 0)].map(([blob, features]): Sample => {
      const digit = placed.find(({ x, y }) => Math.hypot(x - centreX(blob) / scale, y - centreY(blob) / scale) < 1);
      return [features, digit?.label ?? CLASSES - 1];
    }),
  );
}

/** By stochastic gradient descent, with some cells left out each time, as a scan's specks and breaks would. */
function fit(samples: readonly Sample[]): Float32Array {
  const weights = Float32Array.from({ length: WEIGHTS }, () => 0.2 * (random() - 0.5));
  for (let step = 0; step < EPOCHS * samples.length; step++) {
    const rate = RATE * (1 - step / (EPOCHS * samples.length));
    const [clean, label] = pick(samples);
    const features = clean.map((value, at) =>
      at < FEATURES - 4 && random() < 0.08 ? 0 : value * (0.8 + 0.4 * random()),
    );
    const { hidden, chances } = classify(weights, features);
    for (const [unit, value] of hidden.entries()) {
      if (value === 0) continue;
      let slope = 0;
      for (let own = 0, at = HIDDEN * FEATURES + unit; own < CLASSES; own++, at += HIDDEN) {
        const error = chances[own] - Number(own === label);
        slope += error * weights[at];
        weights[at] -= rate * error * value;
      }
      for (let input = 0; input < FEATURES; input++) weights[unit * FEATURES + input] -= rate * slope * features[input];
    }
  }
  return weights;
}

const given = process.argv.slice(2).map((path) => create(readFileSync(path)) as Font);
const has = (font: Font, letters: string): boolean =>
  [...letters].every((each) => font.hasGlyphForCodePoint(each.charCodeAt(0)));
const fonts = given.filter((font) => has(font, DIGITS + LETTERS));
const latin = given.filter((font) => has(font, LATIN) && !has(font, DIGITS));
const [taught, aside]: [Sample[], Sample[]] = [[], []];
for (const [index, font] of fonts.entries()) (index % 5 === 4 ? aside : taught).push(...(await samplesOf(font, latin)));
const weights = fit(taught);

for (let label = 0; label < CLASSES; label++) {
  const own = aside.filter((sample) => sample[1] === label);
  const right = own.filter(([features]) => classify(weights, features).chances[label] > 0.5);
  console.log(`${DIGITS[label] ?? 'other'}: ${right.length} of ${own.length} right in the fonts set aside`);
}
const unit = Math.max(...weights.map(Math.abs)) / 127;
const bytes = Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / unit)).buffer);
writeFileSync(
  new URL('../../../src/pdf/ocr/digits/fitted.ts', import.meta.url),
  `/** Written by \`npm run fit-digits\`, from ${fonts.length} Arabic fonts and ${latin.length} Latin ones. A weight is a signed byte, times the unit. */
export const FITTED = {\n  unit: ${unit},\n  weights:\n    '${bytes.toString('base64')}',\n};\n`,
);

import { expect, it } from 'vitest';
import { compileKernels } from '../../../src/pdf/ocr/network/kernels.ts';
import { endsWord, Lexicon, START } from '../../../src/pdf/ocr/network/lexicon.ts';
import { Network, SCORE_ONE, STEP } from '../../../src/pdf/ocr/network/network.ts';
import { readTraineddata } from '../../../src/pdf/ocr/network/traineddata.ts';
import { loadRecogniser } from '../../../src/pdf/ocr/recogniser.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { withPdf } from '../../builders/read-pdf.ts';

const range = (count) => [...Array(count).keys()];
const sigmoid = (x) => 1 / (1 + Math.exp(-x));
const apply = ({ weights, scales, inputs, outputs }, values) =>
  range(outputs).map(
    (row) => scales[row] * [...values, 1].reduce((sum, value, at) => sum + value * weights[row * (inputs + 1) + at], 0),
  );

function lstm(gates, sequence) {
  let output = range(gates[0].outputs).fill(0);
  let cells = output;
  return sequence.map((input) => {
    const [candidate, admit, keep, show] = gates.map((gate) => apply(gate, [...input, ...output]));
    cells = cells.map((cell, at) => cell * sigmoid(keep[at]) + Math.tanh(candidate[at]) * sigmoid(admit[at]));
    output = cells.map((cell, at) => Math.tanh(cell) * sigmoid(show[at]));
    return output;
  });
}

/** The model as it is defined, in floating point and with nothing passed over. */
function exactScores({ height, convolution, lstms: [down, right, back, last], output }, ink, steps) {
  const around = (x, y) => range(9).map((at) => [x + Math.floor(at / 3), y + (at % 3)]);
  const filtered = ([x, y]) =>
    apply(
      convolution,
      around(x, y).map(([a, b]) => 1 - ink[a * (height + 2) + b] / 127.5),
    );
  const pooled = (x, y) =>
    around(x, y)
      .map(filtered)
      .reduce((a, b) => a.map((sum, at) => Math.max(sum, b[at])))
      .map(Math.tanh);
  const columns = range(steps).map((x) =>
    lstm(
      down,
      range(height / STEP).map((y) => pooled(STEP * x, STEP * y)),
    ).at(-1),
  );
  return lstm(last, lstm(back, lstm(right, columns).reverse()).reverse()).map((values) => apply(output, values));
}

const softmax = (scores) => scores.map((own) => 1 / scores.reduce((sum, other) => sum + Math.exp(other - own), 0));
const pictureOf = async (text, width, scale) =>
  withPdf(await buildPdf({ pages: [{ width, height: 13, texts: [{ text, align: 'centre', y: 10 }] }] }), (file) =>
    file.render(1, { scale, grey: true }),
  );

it.each([
  ['fra', 'eau'],
  ['ara', 'نهر'],
] as const)('gives the odds that the %s model gives in exact arithmetic', async (model, text) => {
  const { weights, alphabet } = readTraineddata(model);
  const { width, height, data } = await pictureOf(text, 25, (weights.height + 2) / 13);
  const ink = Uint8Array.from(
    range(width * height),
    (at) => 255 - data[(at % height) * width + Math.floor(at / height)],
  );
  const steps = Math.floor((width - 2) / STEP);
  const scores = new Network(await compileKernels(), weights).run(ink, steps);
  const exact = exactScores(weights, ink, steps).map(softmax);
  const fast = exact.map((chances, step) =>
    softmax(chances.map((_, at) => scores[step * chances.length + at] / SCORE_ONE)),
  );
  const lettersOf = (sequence) => new Set(sequence.map((chances) => alphabet[chances.indexOf(Math.max(...chances))]));
  expect([...lettersOf(exact)]).toEqual(expect.arrayContaining([...text]));
  expect(lettersOf(fast)).toEqual(lettersOf(exact));
  // Passing over small values may move a letter by a step.
  const moved = exact.flatMap((chances, step) => chances.map((chance, at) => Math.abs(chance - fast[step][at]) / 2));
  expect(moved.reduce((a, b) => a + b) / steps).toBeLessThan(0.08);
});

it("knows a language's words, as they are spelt", () => {
  const knows = (model, word) => {
    const { words, alphabet } = readTraineddata(model);
    const lexicon = new Lexicon(words);
    return endsWord([...word].reduce((place, letter) => lexicon.next(place, alphabet.indexOf(letter)), START));
  };
  expect([knows('fra', 'élèves'), knows('fra', 'élèvz'), knows('ara', 'المدرسة'), knows('ara', 'المدرصة')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

it('places the words of a line on their ink, and finds nothing on bare paper', async () => {
  const recognise = await loadRecogniser();
  const picture = await pictureOf('rice and beans', 92, 3);
  const letters = recognise(picture, 'eng');
  expect(letters.map(({ text }) => text).join('')).toBe('rice and beans');
  const isBare = (x) => range(picture.height).every((y) => picture.data[y * picture.width + x] > 190);
  for (const { left, right } of letters.filter(({ text }) => text === ' '))
    expect([left - 1, left, right - 1, right].map(isBare)).toEqual([false, true, true, false]);
  expect(recognise({ ...picture, data: picture.data.map(() => 255) }, 'eng')).toEqual([]);
});

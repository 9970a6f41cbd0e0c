import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

export type Model = 'ara' | 'eng' | 'fra';

/** A row of weights for each output: one for each input, and then a bias. */
export interface Matrix {
  readonly outputs: number;
  readonly inputs: number;
  readonly weights: Int8Array;
  /** What a weight of 1 stands for in each row. */
  readonly scales: Float64Array;
}

/** The candidate, and the input, forget and output gates. Each reads the layer's input and then its last output. */
export type Lstm = readonly Matrix[];

/** The three models have one design, and differ in their sizes. */
export interface Weights {
  /** In pixels. */
  readonly height: number;
  /** Over 3 by 3 pixels, column by column. */
  readonly convolution: Matrix;
  /** The first runs down each column. The others run along the line: to the right, back, and to the right again. */
  readonly lstms: readonly Lstm[];
  readonly output: Matrix;
}

export interface Traineddata {
  readonly weights: Weights;
  /** The text of each of the network's outputs. The one that stands for no letter is empty. */
  readonly alphabet: readonly string[];
  /** The graph of the language's words, and the output that each of its letters stands for. */
  readonly words: { readonly graph: Buffer; readonly outputs: readonly number[] };
}

/** Places in the file's table of contents. */
const PART = { network: 17, words: 19, letters: 21, codes: 22 };
const HAS_LEARNING_RATES = 64;
/** The first letters of every list: the space, and two that are never printed. */
const SPECIAL_LETTERS = [' ', '', ''];

class Cursor {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  take(length: number): Buffer {
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  int(): number {
    return this.take(4).readInt32LE();
  }

  text(): string {
    return this.take(this.int()).toString();
  }
}

function readMatrix(cursor: Cursor): Matrix {
  cursor.take(1);
  const [outputs, columns] = [cursor.int(), cursor.int()];
  const weights = new Int8Array(cursor.take(1 + outputs * columns).subarray(1));
  const scales = Float64Array.from({ length: cursor.int() }, () => cursor.take(8).readDoubleLE());
  return { outputs, inputs: columns - 1, weights, scales };
}

/** The matrices of a layer and of those inside it, in the order in which they are applied. */
function readLayer(cursor: Cursor): Matrix[][] {
  cursor.take(1);
  const type = cursor.text();
  const flags = cursor.take(18).readInt32LE(2);
  cursor.text();
  switch (type) {
    case 'Input':
      cursor.take(20);
      return [];
    case 'Convolve':
    case 'Maxpool':
      cursor.take(8);
      return [];
    case 'Tanh':
    case 'Softmax':
      return [[readMatrix(cursor)]];
    case 'LSTM':
    case 'SummLSTM':
      cursor.int();
      return [Array.from({ length: 4 }, () => readMatrix(cursor))];
    case 'Series':
    case 'RTLReversed':
    case 'XYTranspose': {
      const layers = Array.from({ length: cursor.int() }, () => readLayer(cursor)).flat();
      if (flags & HAS_LEARNING_RATES) cursor.take(4 * cursor.int());
      return layers;
    }
    default:
      throw new Error(`The OCR model has a layer of the unknown type "${type}".`);
  }
}

function readWeights(cursor: Cursor): Weights {
  const layers = readLayer(cursor);
  // The design follows in short, as in "[1,48,0,1Ct3,3,16…".
  const height = Number(cursor.text().split(',')[1]);
  return { height, convolution: layers[0]![0]!, lstms: layers.slice(1, -1), output: layers.at(-1)![0]! };
}

/** In these models each letter has a code of one output. */
const readCodes = (cursor: Cursor): number[] =>
  Array.from({ length: cursor.int() }, () => cursor.take(9).readInt32LE(5));

/** Reads one of the Tesseract project's models from its package. */
export function readTraineddata(model: Model): Traineddata {
  const path = createRequire(import.meta.url).resolve(
    `@tesseract.js-data/${model}/4.0.0_best_int/${model}.traineddata.gz`,
  );
  const file = gunzipSync(readFileSync(path));
  const part = (index: number): Buffer => file.subarray(Number(file.readBigInt64LE(4 + 8 * index)));

  const weights = readWeights(new Cursor(part(PART.network)));
  const outputs = readCodes(new Cursor(part(PART.codes)));
  const rows = part(PART.letters).toString().split('\n').slice(1);
  const alphabet = new Array<string>(weights.output.outputs).fill('');
  for (const [letter, output] of outputs.entries())
    alphabet[output] = SPECIAL_LETTERS[letter] ?? rows[letter]!.split(' ')[0]!;
  return { weights, alphabet, words: { graph: part(PART.words), outputs } };
}

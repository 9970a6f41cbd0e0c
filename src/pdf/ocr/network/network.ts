import { BLOCK, FILTERS, FIRST_FREE, GROUP, type Kernels, ONE, POOLED, SUM_ONE, startKernels } from './kernels.ts';
import type { Lstm, Matrix, Weights } from './traineddata.ts';

/** The pixels of a line that make one step of the network. */
export const STEP = 3;
/** What stands for 1 in a score: the logarithm of an output's odds. */
export const SCORE_ONE = 128;
/** The pixels that a step's nine convolutions see, each way. */
const PATCH = STEP + 2;
/**
 * Values nearer to zero than this are taken for zero, and their weights are not read. A large LSTM is most of its model
 * and bears more: three in four of its values are passed over, which is where the speed comes from.
 */
const LEAST = { usual: 0.01, large: 0.03 };
const LARGE = 512;

const CACHE_LINE = 64;

/** Weights in the kernels' memory: a row for each input, and then one of biases. */
interface Product {
  readonly weights: number;
  readonly inputs: number;
  readonly rowBytes: number;
  readonly least: number;
}

/** Addresses of an LSTM's input, which its output follows, and of its cells. */
interface Layer {
  readonly product: Product;
  readonly units: number;
  readonly input: number;
  readonly output: number;
  readonly cells: number;
  readonly end: number;
}

const weightOf = ({ weights, scales, inputs }: Matrix, output: number, input: number): number =>
  weights[output * (inputs + 1) + input]! * scales[output]!;

/** Runs a model in 16-bit arithmetic. */
export class Network {
  readonly height: number;
  readonly outputs: number;
  readonly #kernels: Kernels;
  readonly #shorts: Int16Array;
  readonly #ints: Int32Array;
  #free = FIRST_FREE;
  readonly #terms: number;
  readonly #sums: number;
  readonly #convolution: Product;
  readonly #layers: readonly Layer[];
  readonly #scores: Product;
  /** The first layer's state after each number of blank patches, with which most columns begin. */
  readonly #blanks: number[];

  constructor(module: WebAssembly.Module, { height, convolution, lstms, output }: Weights) {
    const kernels = startKernels(module);
    this.height = height;
    this.outputs = output.outputs;
    this.#kernels = kernels;
    this.#shorts = new Int16Array(kernels.memory.buffer);
    this.#ints = new Int32Array(kernels.memory.buffer);
    this.#terms = this.#allocate(8 * (GROUP + Math.max(...lstms.map((gates) => gates[0]!.inputs))));
    this.#sums = this.#allocate(8 * Math.max(...lstms.map((gates) => gates[0]!.outputs)));
    this.#convolution = this.#layConvolution(convolution);
    this.#layers = lstms.map((lstm) => this.#layLstm(lstm, lstm[0]!.outputs < LARGE ? LEAST.usual : LEAST.large));
    this.#scores = this.#lay(
      LEAST.usual,
      output.outputs,
      output.inputs,
      (at, input) => SCORE_ONE * weightOf(output, at, input),
    );
    const first = this.#layers[0]!;
    this.#blanks = Array.from({ length: height / STEP + 1 }, () => {
      const state = this.#allocate(first.end - first.output);
      this.#copy(state, first.output, first.end - first.output);
      this.#readPatch(this.#terms);
      return state;
    });
  }

  /**
   * Each output's score at each step. `ink` runs from 0 to 255, column by column, and has a blank pixel on every side
   * of the `height` by `STEP * steps` that are read.
   */
  run(ink: Uint8Array, steps: number): Int16Array {
    const [down, ...along] = this.#layers as [Layer, ...Layer[]];
    for (const { output, end } of this.#layers) this.#shorts.fill(0, output / 2, end / 2);
    const view = (address: number, count: number): Int16Array =>
      this.#shorts.subarray(address / 2, address / 2 + count);
    // One layer at a time, so that its weights stay in the cache.
    const collect = (output: Int16Array, isBackward: boolean, take: (step: number) => void): Int16Array => {
      const all = new Int16Array(steps * output.length);
      for (let count = 0; count < steps; count++) {
        const step = isBackward ? steps - 1 - count : count;
        take(step);
        all.set(output, step * output.length);
      }
      return all;
    };
    const feed = (address: number, values: Int16Array, step: number): void => {
      const count = values.length / steps;
      this.#shorts.set(values.subarray(step * count, (step + 1) * count), address / 2);
    };
    const columns = collect(view(down.output, down.units), false, (step) => this.#readColumn(ink, STEP * step));
    const features = along.reduce(
      (values, layer, index) =>
        collect(view(layer.output, layer.units), index === 1, (step) => {
          feed(layer.input, values, step);
          this.#step(layer);
        }),
      columns,
    );
    const { output } = along.at(-1)!;
    return collect(view(this.#sums, this.outputs), false, (step) => {
      feed(output, features, step);
      this.#apply(this.#scores, output);
    });
  }

  #readColumn(ink: Uint8Array, left: number): void {
    const [first, ints, stride] = [this.#layers[0]!, this.#ints, this.height + 2];
    const { weights, rowBytes } = this.#convolution;
    let isBlank = true;
    for (let row = 0; row < this.height / STEP; row++) {
      let term = this.#terms >> 2;
      for (let x = 0; x < PATCH; x++) {
        for (let y = 0, at = (left + x) * stride + STEP * row; y < PATCH; y++, at++) {
          const value = ink[at]!;
          ints[term] = weights + rowBytes * (x * PATCH + y);
          ints[term + 1] = value << 7;
          term += ((value + 248) >> 8) << 1;
        }
      }
      if (isBlank && term === this.#terms >> 2) continue;
      if (isBlank) this.#copy(first.output, this.#blanks[row]!, first.end - first.output);
      isBlank = false;
      this.#readPatch(term << 2);
    }
    if (isBlank) this.#copy(first.output, this.#blanks.at(-1)!, first.end - first.output);
  }

  /** Takes the first layer a step down, over the patch whose pixels are listed up to `end`. */
  #readPatch(end: number): void {
    const first = this.#layers[0]!;
    this.#multiply(this.#convolution, end);
    this.#kernels.pool(this.#sums, first.input);
    this.#step(first);
  }

  #step({ product, input, output, cells, units }: Layer): void {
    this.#apply(product, input);
    this.#kernels.step(this.#sums, cells, output, units);
  }

  #apply(product: Product, values: number): void {
    const { inputs, least, weights, rowBytes } = product;
    this.#multiply(product, this.#kernels.gather(values, inputs, least, weights, rowBytes, this.#terms));
  }

  #multiply({ weights, inputs, rowBytes }: Product, end: number): void {
    const biases = weights + inputs * rowBytes;
    // Terms of no value fill up the last group.
    for (let term = end >> 2; term < (end >> 2) + 2 * GROUP; term += 2) {
      this.#ints[term] = biases;
      this.#ints[term + 1] = 0;
    }
    this.#kernels.multiply(this.#terms, end, biases, rowBytes, this.#sums);
  }

  #copy(to: number, from: number, bytes: number): void {
    this.#shorts.copyWithin(to >> 1, from >> 1, (from + bytes) >> 1);
  }

  #allocate(bytes: number): number {
    const address = this.#free;
    this.#free += CACHE_LINE * Math.ceil(bytes / CACHE_LINE);
    return address;
  }

  #lay(least: number, outputs: number, inputs: number, weight: (output: number, input: number) => number): Product {
    const row = BLOCK * Math.ceil(outputs / BLOCK);
    const weights = this.#allocate(2 * row * (inputs + 1));
    for (let output = 0; output < outputs; output++) {
      for (let input = 0; input <= inputs; input++)
        this.#shorts[weights / 2 + row * input + output] = Math.round(weight(output, input));
    }
    return { weights, inputs, rowBytes: 2 * row, least: Math.round(least * ONE) };
  }

  /** As one product over a patch. The model takes white for 1 and black for -1; here white is 0, and costs nothing. */
  #layConvolution(matrix: Matrix): Product {
    return this.#lay(0, POOLED * FILTERS, PATCH * PATCH, (output, input) => {
      const [place, filter] = [Math.floor(output / FILTERS), output % FILTERS];
      const weights = Array.from({ length: matrix.inputs + 1 }, (_, at) => SUM_ONE * weightOf(matrix, filter, at));
      if (input === PATCH * PATCH) return weights.reduce((a, b) => a + b);
      const [x, y] = [Math.floor(input / PATCH) - Math.floor(place / STEP), (input % PATCH) - (place % STEP)];
      return x >= 0 && x < 3 && y >= 0 && y < 3 ? -2 * weights[3 * x + y]! : 0;
    });
  }

  #layLstm(gates: Lstm, least: number): Layer {
    const { inputs, outputs: units } = gates[0]!;
    const product = this.#lay(least, 4 * units, inputs, (output, input) => {
      const [gate, unit] = [(output >> 2) & 3, ((output >> 4) << 2) + (output & 3)];
      return (gate === 0 ? SUM_ONE : SUM_ONE / 2) * weightOf(gates[gate]!, unit, input);
    });
    const input = this.#allocate(2 * inputs + 4 * units);
    const cells = input + 2 * inputs;
    return { product, units, input, output: cells - 2 * units, cells, end: cells + 4 * units };
  }
}

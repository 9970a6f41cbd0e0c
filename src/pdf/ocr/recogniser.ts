import { bestOf, quantile } from '../../document/collections.ts';
import type { Pixels } from '../pixels.ts';
import { Decoder, type Spike } from './network/decode.ts';
import { compileKernels } from './network/kernels.ts';
import { Lexicon } from './network/lexicon.ts';
import { Network, STEP } from './network/network.ts';
import { type Model, readTraineddata } from './network/traineddata.ts';
import { resize } from './resample.ts';

export type { Model };

/** A letter, a mark or a space. */
export interface Letter {
  readonly text: string;
  /** In pixels. The ends of a word are those of its ink; inside it they may be off by a letter. */
  readonly left: number;
  readonly right: number;
  /** From 0 to 1. */
  readonly confidence: number;
}

/** The letters of a grey picture of one line, dark on white and with slight margins, from left to right in any script. `size` is its em in pixels. */
export type Recogniser = (line: Pixels, model: Model, size?: number) => Letter[];

/** French has the most accents of the three models, so it serves the other Latin-script languages too. */
export function modelFor(language: string): Model {
  if (/^(?:ar|fa|ur)\b/i.test(language)) return 'ara';
  return /^(?:en|und)\b/i.test(language) ? 'eng' : 'fra';
}

/** The columns of input that an em takes. A line that is tall for its marks would be too narrow to read, and a low one slow. */
const EM = 28;
/** How much narrower or wider than its height would make it a line may be read, and is where its size is not known. */
const SQUEEZE = { least: 0.75, usual: 0.9, most: 1.1 };
/** Black is the darkest ink that this share of a line's inked columns do not pass. */
const BLACK_QUANTILE = 0.6;
/** A column with no darker pixel is bare. */
const FAINT = 64;

/** The strongest ink of each column. */
function profileOf({ width, height, data }: Pixels): Uint8Array {
  const profile = new Uint8Array(width);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) if (data[at]! < 255) profile[x] = Math.max(profile[x]!, 255 - data[at]!);
  }
  return profile;
}

/** In heights of the line. A longer stretch that does not change is a wide space or a stretched join, and is cut short. */
const MAX_STRETCH = { space: 0.45, join: 0.18 };
/** Two columns are alike that differ by no more ink than this in all. */
const ALIKE = 280;

/** The network's input, and for each of its columns the column of the scaled line that it is. */
function inputOf({ width, height, data }: Pixels, black: number): { ink: Uint8Array; columns: number[] } {
  const levels = Uint8ClampedArray.from({ length: 256 }, (_, grey) => ((255 - grey) * 255) / black);
  const stride = height + 2;
  const ink = new Uint8Array((width + STEP + 2) * stride);
  const columns: number[] = [];
  for (let x = 0, first = 1; x < width; x++) {
    const next = columns.length + 1;
    let [difference, sum] = [0, 0];
    for (let y = 1, at = x; y <= height; y++, at += width) {
      ink[next * stride + y] = levels[data[at]!]!;
      sum += ink[next * stride + y]!;
      difference += Math.abs(ink[next * stride + y]! - ink[first * stride + y]!);
    }
    if (difference > ALIKE) first = next;
    if (next - first < (sum > ALIKE ? MAX_STRETCH.join : MAX_STRETCH.space) * height) columns.push(x);
  }
  return { ink, columns };
}

/** The runs of bare columns between the first ink and the last. */
function gapsIn(profile: Uint8Array): [left: number, right: number][] {
  const gaps: [number, number][] = [];
  for (let x = 1, left = -1; x < profile.length; x++) {
    if (profile[x - 1]! >= FAINT) left = x;
    else if (profile[x]! >= FAINT && left >= 0) gaps.push([left, x]);
  }
  return gaps;
}

/** Letters meet half way between their spikes, and a space takes a wide gap near it in the ink. */
function place(all: readonly Spike[], profile: Uint8Array, xOf: (step: number) => number): Letter[] {
  const isInk = ({ text }: Spike): boolean => text !== ' ';
  const spikes = all
    .slice(all.findIndex(isInk), all.findLastIndex(isInk) + 1)
    .filter((spike, index, kept) => isInk(spike) || isInk(kept[index - 1]!));
  const xs = spikes.map(({ step }) => xOf(step));
  const edges = xs.map((x, index) => (x + (xs[index - 1] ?? x)) / 2);
  edges[0] = profile.findIndex((ink) => ink >= FAINT);
  edges.push(profile.findLastIndex((ink) => ink >= FAINT) + 1);
  let gaps = gapsIn(profile);
  for (const [index, x] of xs.entries()) {
    if (isInk(spikes[index]!)) continue;
    const worthOf = ([left, right]: [number, number]): number => right - left - Math.max(left - x, x - right, 0);
    const near = gaps.filter(([left, right]) => right >= xs[index - 1]! && left <= xs[index + 1]!);
    const gap = bestOf(near, worthOf) ?? [x, x];
    edges.splice(index, 2, ...gap);
    gaps = gaps.filter(([left]) => left > gap[1]);
  }
  for (let index = edges.length - 2; index >= 0; index--) edges[index] = Math.min(edges[index]!, edges[index + 1]!);
  return spikes.map(({ text, probability }, index) => ({
    text,
    left: edges[index]!,
    right: edges[index + 1]!,
    confidence: probability,
  }));
}

function recogniserOn(kernels: WebAssembly.Module): Recogniser {
  const started = new Map<Model, { network: Network; decoder: Decoder }>();
  return (line, model, size) => {
    const profile = profileOf(line);
    const inked = profile.filter((ink) => ink >= FAINT);
    if (inked.length === 0) return [];
    if (!started.has(model)) {
      const { weights, alphabet, words } = readTraineddata(model);
      started.set(model, {
        network: new Network(kernels, weights),
        decoder: new Decoder(alphabet, new Lexicon(words)),
      });
    }
    const { network, decoder } = started.get(model)!;
    const scale = network.height / line.height;
    const squeeze = size ? Math.min(SQUEEZE.most, Math.max(SQUEEZE.least, EM / size / scale)) : SQUEEZE.usual;
    const width = Math.ceil(squeeze * scale * line.width);
    const { ink, columns } = inputOf(resize(line, width, network.height), quantile(inked, BLACK_QUANTILE));
    const spikes = decoder.decode(network.run(ink, Math.ceil(columns.length / STEP)), model === 'ara' ? 'rtl' : 'ltr');
    return place(spikes, profile, (step) => (((columns[STEP * step + 1] ?? width) + 0.5) * line.width) / width);
  };
}

let instance: Promise<Recogniser> | undefined;

/** This thread's recogniser. Each model is read when a line first needs it. */
export function loadRecogniser(): Promise<Recogniser> {
  instance ??= compileKernels().then(recogniserOn);
  return instance;
}

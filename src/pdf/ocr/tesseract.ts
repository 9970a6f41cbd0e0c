import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Pixels } from '../pixels.ts';

export type Model = 'ara' | 'eng' | 'fra';

export interface RecognisedWord {
  readonly text: string;
  /** In pixels. */
  readonly left: number;
  readonly right: number;
  /** From 0 to 100. */
  readonly confidence: number;
}

interface Pix {
  get_w(): number;
  get_h(): number;
  get_d(): number;
  get_wpl(): number;
  get_data(): number;
}

interface Api {
  Init(path: null, model: string, engine: number): number;
  SetPageSegMode(mode: number): void;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(orientation: number, angle: number): number;
  GetInputImage(): Pix;
  GetTSVText(page: number): string;
  Clear(): void;
}

interface Core {
  readonly FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  readonly TessBaseAPI: new () => Api;
  getValue(pointer: number, type: 'i32'): number;
}

const LSTM_ONLY = 1;
const SEGMENTATION = { fitted: 7, raw: 13 } as const;
const WORD_LEVEL = '5';
const require = createRequire(import.meta.url);

/** The grey of a pixel in a word of a Leptonica image, which packs its pixels from the high bits down. */
function greyOf(word: number, x: number, depth: number): number {
  if (depth === 1) return (word >>> (31 - (x % 32))) & 1 ? 0 : 255;
  if (depth === 8) return (word >>> (24 - 8 * (x % 4))) & 0xff;
  return 0.3 * (word >>> 24) + 0.59 * ((word >>> 16) & 0xff) + 0.11 * ((word >>> 8) & 0xff);
}

/**
 * The engine of tesseract.js, run on the calling thread: that is a worker already, and the pool's limits hold there.
 * It reads one line at a time, since its own page analysis misses text on bands and in tables.
 */
export class Tesseract {
  readonly #core: Core;
  readonly #apis = new Map<Model, Api>();

  constructor(core: Core) {
    this.#core = core;
  }

  /** The words of a grey picture of one line, dark on light: `fitted` to a baseline by Tesseract, or `raw`. */
  readLine({ width, height, data }: Pixels, model: Model, mode: keyof typeof SEGMENTATION): RecognisedWord[] {
    const api = this.#load(Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]), model);
    api.SetPageSegMode(SEGMENTATION[mode]);
    return api
      .GetTSVText(0)
      .split('\n')
      .flatMap((row) => {
        const [level, , , , , , left, , wide, , confidence, text = ''] = row.split('\t');
        if (level !== WORD_LEVEL || !text.trim()) return [];
        return [{ text, left: Number(left), right: Number(left) + Number(wide), confidence: Number(confidence) }];
      });
  }

  /** A PNG, JPEG, WebP or GIF file in grey. */
  decode(bytes: Uint8Array, orientation: number): Pixels {
    const api = this.#load(bytes, 'eng', orientation);
    const pix = api.GetInputImage();
    const [width, height, depth, wordsPerRow, start] = [
      pix.get_w(),
      pix.get_h(),
      pix.get_d(),
      pix.get_wpl(),
      pix.get_data(),
    ];
    const data = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const word = this.#core.getValue(start + 4 * (y * wordsPerRow + ((x * depth) >> 5)), 'i32');
        data[y * width + x] = Math.round(greyOf(word, x, depth));
      }
    }
    api.Clear();
    return { width, height, channels: 1, data };
  }

  #load(image: Uint8Array, model: Model, orientation = 1): Api {
    const api = this.#apis.get(model) ?? this.#start(model);
    this.#core.FS.writeFile('/input', image);
    const failed = api.SetImageFile(orientation, 0);
    this.#core.FS.unlink('/input');
    if (failed) throw new FascicleError('UNREADABLE_FILE', 'The image is damaged: its pixels cannot be decoded.');
    return api;
  }

  #start(model: Model): Api {
    const name = `${model}.traineddata`;
    const packed = readFileSync(require.resolve(`@tesseract.js-data/${model}/4.0.0_best_int/${name}.gz`));
    this.#core.FS.writeFile(`/${name}`, gunzipSync(packed));
    const api = new this.#core.TessBaseAPI();
    if (api.Init(null, model, LSTM_ONLY) !== 0) throw new Error(`Tesseract could not load its "${model}" model.`);
    this.#core.FS.unlink(`/${name}`);
    // Otherwise every doubtful line is read a second time as a negative.
    api.SetVariable('invert_threshold', '0');
    api.SetVariable('user_defined_dpi', '300');
    this.#apis.set(model, api);
    return api;
  }
}

let instance: Promise<Tesseract> | undefined;

/** This thread's Tesseract. */
export function loadTesseract(): Promise<Tesseract> {
  const create: (options: object) => Promise<Core> = require('tesseract.js-core/tesseract-core-simd-lstm');
  const quiet = (): void => {};
  instance ??= create({ print: quiet, printErr: quiet }).then((core) => new Tesseract(core));
  return instance;
}

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type Functions, init } from '@embedpdf/pdfium';
import type { Box } from '../../document/box.ts';
import { type Matrix, mapRectangle } from '../matrix.ts';

/** A C function as WebAssembly exports it: handles, pointers and booleans are all numbers. */
export type CFunction = (...args: number[]) => number;

export type PdfiumApi = Readonly<Record<keyof Functions | 'malloc' | 'free', CFunction>>;

export interface EmscriptenRuntime {
  readonly wasmExports: PdfiumApi & { readonly __indirect_function_table: { get(index: number): CFunction } };
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  readonly HEAPF32: Float32Array;
  readonly HEAPF64: Float64Array;
  addFunction(callback: CFunction, signature: string): number;
  removeFunction(pointer: number): void;
}

/** Fills a buffer, and returns the size that it needs. */
type Getter = (buffer: number, size: number) => number;

const SCRATCH_BYTES = 64;

/** One instance of PDFium. Any call may grow its heap, so keep no view of the heap across a call. */
export class Pdfium {
  readonly module: EmscriptenRuntime;
  /** The exports themselves: the package's wrappers cost more than most of the calls do. */
  readonly api: PdfiumApi;
  /** Room for the out parameters of one call. */
  readonly scratch: number;
  #words: Uint32Array = new Uint32Array();
  #floats: Float32Array = new Float32Array();
  readonly #constants = new Map<string, number>();

  constructor(module: EmscriptenRuntime) {
    this.module = module;
    this.api = { ...module.wasmExports };
    this.scratch = this.api.malloc(SCRATCH_BYTES);
    this.api.PDFiumExt_Init();
  }

  get bytes(): Uint8Array {
    return this.module.HEAPU8;
  }

  /** The heap as words. The module's own views are slow to look up, and one that the heap has outgrown is empty. */
  get words(): Uint32Array {
    if (this.#words.length === 0) this.#words = this.module.HEAPU32;
    return this.#words;
  }

  get floats(): Float32Array {
    if (this.#floats.length === 0) this.#floats = this.module.HEAPF32;
    return this.#floats;
  }

  /** The `index`th value that the last call left in `scratch`. */
  float(index: number): number {
    return this.floats[(this.scratch >> 2) + index] ?? 0;
  }

  double(index: number): number {
    return this.module.HEAPF64[(this.scratch >> 3) + index] ?? 0;
  }

  uint(index: number): number {
    return this.words[(this.scratch >> 2) + index] ?? 0;
  }

  /** The FS_MATRIX that the last call left in `scratch`. */
  matrix(): Matrix {
    return {
      a: this.float(0),
      b: this.float(1),
      c: this.float(2),
      d: this.float(3),
      e: this.float(4),
      f: this.float(5),
    };
  }

  /** The rectangle that the last call left in `scratch`, mapped. */
  box(matrix: Matrix): Box {
    return mapRectangle(matrix, this.float(0), this.float(1), this.float(2), this.float(3));
  }

  /** The word at an address. */
  word(address: number): number {
    return this.words[address >>> 2] as number;
  }

  /** A C++ object's virtual method, by its place in the class's table. */
  method(object: number, place: number): CFunction {
    return this.module.wasmExports.__indirect_function_table.get(this.word(this.word(object) + 4 * place));
  }

  withBuffer<T>(size: number, use: (pointer: number) => T): T {
    const pointer = this.api.malloc(size);
    if (!pointer) throw new RangeError(`PDFium could not allocate ${size} bytes.`);
    try {
      return use(pointer);
    } finally {
      this.api.free(pointer);
    }
  }

  /** A C string that lasts as long as PDFium does, for a key that the code names. */
  constant(text: string): number {
    let pointer = this.#constants.get(text);
    if (pointer === undefined) {
      pointer = this.api.malloc(text.length + 1);
      this.bytes.set(Buffer.from(`${text}\0`, 'latin1'), pointer);
      this.#constants.set(text, pointer);
    }
    return pointer;
  }

  /** Lends the text as a C string in UTF-8. */
  withString<T>(text: string, use: (pointer: number) => T): T {
    const encoded = Buffer.from(`${text}\0`);
    return this.withBuffer(encoded.length, (pointer) => {
      this.bytes.set(encoded, pointer);
      return use(pointer);
    });
  }

  /** Lends what a getter gives, as a view of the heap. */
  withBytes<T>(get: Getter, use: (bytes: Uint8Array) => T): T {
    const size = get(0, 0);
    if (size <= 0) return use(new Uint8Array());
    return this.withBuffer(size, (pointer) => {
      get(pointer, size);
      return use(this.bytes.subarray(pointer, pointer + size));
    });
  }

  readBytes(get: Getter): Buffer {
    return this.withBytes(get, (bytes) => Buffer.from(bytes));
  }

  readString(encoding: 'utf8' | 'utf16le', get: Getter): string {
    return this.readBytes(get).toString(encoding).replace(/\0+$/, '');
  }
}

/** An FPDF_DOCUMENT, with the PDFium that holds it. */
export interface OpenDocument {
  readonly pdfium: Pdfium;
  readonly handle: number;
  readonly pageCount: number;
}

let instance: Promise<Pdfium> | undefined;

async function start(): Promise<Pdfium> {
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  const { pdfium } = await init({ wasmBinary });
  return new Pdfium(pdfium as unknown as EmscriptenRuntime);
}

/** This thread's PDFium. */
export function loadPdfium(): Promise<Pdfium> {
  instance ??= start();
  return instance;
}

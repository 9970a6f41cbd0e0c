import createWabt from 'wabt';

/**
 * The network's inner loops, in WebAssembly's 128-bit instructions. Arguments are addresses, but for counts. A value
 * is a 16-bit fraction of 1, and a term is the address of an input's row of weights, and then its value: 8 bytes.
 */
export interface Kernels {
  /** Lists the values that are further from zero than `least` as terms, and returns the end of the list. */
  gather(values: number, count: number, least: number, row: number, rowBytes: number, terms: number): number;
  /** Adds the terms' rows times their values to the biases. The terms come in whole groups. */
  multiply(terms: number, end: number, biases: number, rowBytes: number, sums: number): void;
  /** The tanh of the greatest of each filter's nine sums. */
  pool(sums: number, values: number): void;
  /** One step of an LSTM's units, from the sums of their candidates and gates. Cells are 32-bit floats. */
  step(sums: number, cells: number, values: number, units: number): void;
}

const LANES = 8;
/** So many rows are read side by side. Reading each from end to end lets the processor fetch it ahead. */
export const GROUP = 8;
const REGISTERS = 2;
/** A row is a whole number of blocks of so many weights. */
export const BLOCK = LANES * REGISTERS;
export const FILTERS = 16;
export const POOLED = 9;
/** What stands for 1 in a value, and in the sum that a tanh is taken of. */
export const ONE = 32767;
export const SUM_ONE = 1024;

const times = (count: number, code: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => code(index)).join('\n');
const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const advance = (name: string, by: number | string): string =>
  set(name, `(i32.add ${get(name)} ${typeof by === 'number' ? `(i32.const ${by})` : by})`);
const load = (address: string, offset = 0): string => `(v128.load offset=${offset} ${get(address)})`;
const declare = (kind: 'param' | 'local', type: string, names: string): string =>
  names.replace(/\w+/g, (name) => `(${kind} $${name} ${type})`);

const add = (a: string, b: string): string => `(f32x4.add ${a} ${b})`;
const mul = (a: string, b: string): string => `(f32x4.mul ${a} ${b})`;

/** The constants are held in locals: V8 would build each anew at every use. */
const CONSTANTS = { low: -3.6467, high: 3.6467, a: 945, b: 105, c: 420, d: 15, half: 0.5, unit: 1 / SUM_ONE, one: ONE };
const FLOAT_LOCALS = `${declare('local', 'v128', `x square ${Object.keys(CONSTANTS).join(' ')}`)}
  ${Object.keys(CONSTANTS)
    .map((name, index) => set(name, `(v128.load (i32.const ${16 * index}))`))
    .join('\n')}`;
/** The memory below this holds the constants. */
export const FIRST_FREE = 256;

/** Padé's approximation, which is within 0.002 and reaches 1 at the ends. */
const tanh = (value: string): string => `(block (result v128)
  ${set('x', `(f32x4.pmax ${get('low')} (f32x4.pmin ${get('high')} ${value}))`)}
  ${set('square', mul(get('x'), get('x')))}
  (f32x4.div
    ${mul(get('x'), add(get('a'), mul(get('square'), add(get('b'), get('square')))))}
    ${add(get('a'), mul(get('square'), add(get('c'), mul(get('d'), get('square')))))}))`;

/** Of a sum that has been halved. */
const sigmoid = (value: string): string => add(get('half'), mul(get('half'), tanh(value)));
const toFloats = (integers: string): string => mul(get('unit'), `(f32x4.convert_i32x4_s ${integers})`);
const storeValues = (offset: number, value: string): string => `
  ${set('x', `(i32x4.trunc_sat_f32x4_s ${mul(get('one'), value)})`)}
  (v128.store64_lane offset=${offset} 0 ${get('values')} (i16x8.narrow_i32x4_s ${get('x')} ${get('x')}))`;

const GATHER = `(func (export "gather") ${declare('param', 'i32', 'values count least row rowBytes terms')} (result i32)
  ${declare('local', 'i32', 'value')}
  (loop $next
    ${set('value', `(i32.load16_s ${get('values')})`)}
    (i32.store ${get('terms')} ${get('row')})
    (i32.store offset=4 ${get('terms')} ${get('value')})
    ;; Every value is written, and the small ones are written over: a branch here would be unpredictable.
    ${advance('terms', `(i32.shl (i32.gt_u (i32.add ${get('value')} ${get('least')}) (i32.shl ${get('least')} (i32.const 1))) (i32.const 3))`)}
    ${advance('values', 2)} ${advance('row', get('rowBytes'))} ${advance('count', -1)}
    (br_if $next ${get('count')}))
  ${get('terms')})`;

const reach = (row: string): string => set('address', `(i32.add ${get(row)} ${get('at')})`);
const addProduct = (sum: string, a: string, b: string): string =>
  `(i16x8.add_sat_s ${sum} (i16x8.q15mulr_sat_s ${a} ${b}))`;
/** From the last, so that V8 checks the bounds of the furthest load alone. */
const eachSum = (value: (offset: number, sum: string) => string): string =>
  times(REGISTERS, (i) =>
    set(`sum${REGISTERS - 1 - i}`, value(16 * (REGISTERS - 1 - i), get(`sum${REGISTERS - 1 - i}`))),
  );

const MULTIPLY = `(func (export "multiply") ${declare('param', 'i32', 'terms end from rowBytes sums')}
  ${declare('local', 'i32', `at address ${times(GROUP, (i) => `row${i}`)}`)}
  ${declare('local', 'v128', `${times(GROUP, (i) => `value${i}`)} ${times(REGISTERS, (i) => `sum${i}`)}`)}
  (loop $group
    ${times(GROUP, (i) => set(`row${i}`, `(i32.load offset=${8 * i} ${get('terms')})`))}
    ${times(GROUP, (i) => set(`value${i}`, `(v128.load16_splat offset=${8 * i + 4} ${get('terms')})`))}
    ${set('at', '(i32.const 0)')}
    (loop $block
      ${reach('from')} ${eachSum((offset) => load('address', offset))}
      ${times(GROUP, (i) => `${reach(`row${i}`)} ${eachSum((offset, sum) => addProduct(sum, get(`value${i}`), load('address', offset)))}`)}
      ${reach('sums')} ${times(REGISTERS, (i) => `(v128.store offset=${16 * i} ${get('address')} ${get(`sum${i}`)})`)}
      ${advance('at', 2 * BLOCK)}
      (br_if $block (i32.lt_u ${get('at')} ${get('rowBytes')})))
    ${set('from', get('sums'))} ${advance('terms', 8 * GROUP)}
    (br_if $group (i32.lt_u ${get('terms')} ${get('end')}))))`;

const POOL = `(func (export "pool") ${declare('param', 'i32', 'sums values')} (local $most v128) ${FLOAT_LOCALS}
  ${times(
    FILTERS / LANES,
    (i) => `${set('most', load('sums', 16 * i))}
    ${times(POOLED - 1, (place) => set('most', `(i16x8.max_s ${get('most')} ${load('sums', 16 * i + 2 * FILTERS * (place + 1))})`))}
    ${storeValues(16 * i, tanh(toFloats(`(i32x4.extend_low_i16x8_s ${get('most')})`)))}
    ${storeValues(16 * i + 8, tanh(toFloats(`(i32x4.extend_high_i16x8_s ${get('most')})`)))}`,
  )})`;

/** The sums come four units at a time: their candidates, and then their input, forget and output gates. */
const sumOf = (gate: number): string => toFloats(`(v128.load16x4_s offset=${8 * gate} ${get('sums')})`);

const STEP = `(func (export "step") ${declare('param', 'i32', 'sums cells values units')} (local $cell v128) ${FLOAT_LOCALS}
  (loop $next
    ${set('cell', add(mul(tanh(sumOf(0)), sigmoid(sumOf(1))), mul(load('cells'), sigmoid(sumOf(2)))))}
    (v128.store ${get('cells')} ${get('cell')})
    ${storeValues(0, mul(tanh(get('cell')), sigmoid(sumOf(3))))}
    ${advance('sums', 32)} ${advance('cells', 16)} ${advance('values', 8)} ${advance('units', -4)}
    (br_if $next ${get('units')})))`;

/** Room for the largest model. */
const PAGES = 64;

export async function compileKernels(): Promise<WebAssembly.Module> {
  const source = `(module (memory (export "memory") ${PAGES} ${PAGES}) ${GATHER} ${MULTIPLY} ${POOL} ${STEP})`;
  const { buffer } = (await createWabt()).parseWat('kernels.wat', source).toBinary({});
  return new WebAssembly.Module(new Uint8Array(buffer));
}

/** The kernels, on a memory of their own. */
export function startKernels(module: WebAssembly.Module): Kernels & { readonly memory: WebAssembly.Memory } {
  const kernels = new WebAssembly.Instance(module).exports as unknown as ReturnType<typeof startKernels>;
  new Float32Array(kernels.memory.buffer).set(
    Object.values(CONSTANTS).flatMap((value) => [value, value, value, value]),
  );
  return kernels;
}

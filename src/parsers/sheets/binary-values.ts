const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

export const showError = (code: number): string => ERRORS[code] ?? '#N/A';
export const showBoolean = (value: number | boolean): string => (value ? 'TRUE' : 'FALSE');

const double = Buffer.alloc(8);

/** Excel's number in four bytes: an integer or the top of a double, either of which may count hundredths. */
export function packedNumber(bytes: Buffer, at: number): number {
  const bits = bytes.readInt32LE(at);
  double.writeInt32LE(bits & ~3, 4);
  const value = bits & 2 ? bits >> 2 : double.readDoubleLE(0);
  return bits & 1 ? value / 100 : value;
}

/** Rows of grey or RGBA bytes, from the top, without padding. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 4;
  readonly data: Uint8Array;
}

export const greyOf = (red: number, green: number, blue: number): number => (77 * red + 150 * green + 29 * blue) >> 8;

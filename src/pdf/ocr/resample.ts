import type { Pixels } from '../pixels.ts';

/** Scales each row of a grey picture by a triangle filter, and writes it as a column. */
function scaleAndTranspose({ width, height, data }: Pixels, length: number): Pixels {
  const step = width / length;
  const reach = Math.max(1, step);
  const scaled = new Uint8Array(length * height);
  for (let x = 0; x < length; x++) {
    const centre = (x + 0.5) * step - 0.5;
    const [from, to] = [Math.max(0, Math.ceil(centre - reach)), Math.min(width - 1, Math.floor(centre + reach))];
    for (let y = 0; y < height; y++) {
      let [sum, total] = [0, 0];
      for (let source = from; source <= to; source++) {
        const weight = reach - Math.abs(source - centre);
        sum += weight * data[y * width + source]!;
        total += weight;
      }
      scaled[x * height + y] = Math.round(sum / total);
    }
  }
  return { width: height, height: length, channels: 1, data: scaled };
}

export function resample(pixels: Pixels, scale: number): Pixels {
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.max(1, Math.round(side * scale)));
  return scaleAndTranspose(scaleAndTranspose(pixels, width ?? 1), height ?? 1);
}

import { createEngine } from '../../engine/create-engine.ts';
import type { Engine } from '../../engine/engine.ts';
import { createProgressBars, type ProgressBars } from '../terminal/progress-bars.ts';
import { tuneV8ForOneFile } from '../tune-v8.ts';

/** Lends an engine and a place to show its progress. Both are gone before the result is printed. */
export async function withEngine<T>(use: (engine: Engine, bars: ProgressBars) => Promise<T>): Promise<T> {
  tuneV8ForOneFile();
  const engine = createEngine();
  const bars = await createProgressBars();
  try {
    return await use(engine, bars);
  } finally {
    await engine.close();
    bars.clear();
  }
}

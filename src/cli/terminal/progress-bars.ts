import type { Progress } from '../../engine/engine.ts';
import { printable } from './printable.ts';

export interface Bar {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export interface ProgressBars {
  show(bars: readonly Bar[]): void;
  /** Takes the bars off the screen, until the next `show`. */
  clear(): void;
}

const WIDTH = 24;
const STAGES: Readonly<Record<Progress['stage'], string>> = { reading: 'Reading pages', ocr: 'OCR' };

export const barOf = ({ stage, done, total }: Progress): Bar => ({ label: STAGES[stage], done, total });

function draw({ label, done, total }: Bar): string {
  const filled = total > 0 ? Math.round((WIDTH * Math.min(done, total)) / total) : 0;
  const count = total > 0 ? `${done}/${total}` : '';
  return `${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${count.padStart(9)}  ${printable(label)}`;
}

/** Bars on standard error where that is a terminal. A pipe or a log gets nothing. */
export async function createProgressBars(): Promise<ProgressBars> {
  if (!process.stderr.isTTY) return { show: () => {}, clear: () => {} };
  const { logUpdateStderr } = await import('log-update');
  return { show: (bars) => logUpdateStderr(bars.map(draw).join('\n')), clear: () => logUpdateStderr.clear() };
}

import type { MessagePort } from 'node:worker_threads';
import type { SourceFile } from '../engine.ts';
import type { TaskName } from './tasks.ts';

/** A task's one argument. */
export type TaskInput = object & { readonly file?: SourceFile };

export interface TaskMessage {
  readonly name: TaskName;
  readonly input: TaskInput;
  readonly memoryMb: number;
  /** Leads to the task's `Host`. */
  readonly port?: MessagePort;
}

/** The exit code of a thread that leaves between two tasks. One that was on its way to it has not begun. */
export const RETIRED = 75;

import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Deadline } from './deadline.ts';
import type { Host, HostCall } from './host.ts';
import { failure, type Outcome } from './outcome.ts';
import type { Turn } from './scheduler.ts';

const EVICTED = failure(new Error('Another task needs this thread.'));

/**
 * Answers one task's calls. A task that waits for an answer keeps its thread only until another wants it: its calls
 * then fail, and it is run again from the start once the host has the answers ready.
 */
export class HostServer {
  /** The task's end of the channel. */
  readonly port: MessagePort;
  readonly errors: unknown[] = [];
  readonly #ownPort: MessagePort;
  readonly #host: Host;
  readonly #turn: Turn;
  readonly #deadline: Deadline;
  /** The answers under way, by the port that each is to go to. */
  readonly #awaited = new Map<MessagePort, Promise<unknown>>();
  #state: 'serving' | 'evicted' | 'closed' = 'serving';
  #hasSentOutput = false;

  constructor(host: Host, turn: Turn, deadline: Deadline) {
    ({ port1: this.#ownPort, port2: this.port } = new MessageChannel());
    this.#host = host;
    this.#turn = turn;
    this.#deadline = deadline;
    this.#ownPort.on('message', (call: HostCall) => this.#serve(call));
  }

  get wasEvicted(): boolean {
    return this.#state === 'evicted';
  }

  /** Resolves when the host has all that the task asked for. */
  async ready(): Promise<void> {
    await Promise.all(this.#awaited.values());
    if (this.errors.length > 0) throw this.errors[0];
  }

  close(): void {
    if (this.#state === 'serving') this.#state = 'closed';
    this.#ownPort.close();
  }

  async #serve({ method, args, reply }: HostCall): Promise<void> {
    if (this.#state !== 'serving') return reply.postMessage(EVICTED);
    this.#hasSentOutput ||= method === 'sendMarkdown';
    const answer = this.#ask(method, args);
    this.#awaited.set(reply, answer);
    this.#deadline.stop();
    // What the host has ready is answered before this, and is no wait.
    const parking = setImmediate(() => this.#state === 'serving' && this.#turn.park(() => this.#evict()));
    const outcome = await answer;
    clearImmediate(parking);
    this.#awaited.delete(reply);
    if (this.#state !== 'serving') return;
    reply.postMessage(outcome);
    if (this.#awaited.size === 0) this.#resume();
  }

  async #ask(method: keyof Host, args: unknown[]): Promise<Outcome<unknown>> {
    try {
      return { value: await Reflect.apply(this.#host[method], this.#host, args) };
    } catch (error) {
      this.errors.push(error);
      return failure(error);
    }
  }

  #evict(): void {
    // Run again, it would send its output twice.
    if (this.#hasSentOutput) return;
    this.#state = 'evicted';
    for (const reply of this.#awaited.keys()) reply.postMessage(EVICTED);
    this.#resume();
  }

  #resume(): void {
    this.#turn.resume();
    this.#deadline.start();
  }
}

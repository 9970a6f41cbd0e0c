import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { OcrRequest } from '../../document/page-source.ts';
import type { PdfFacts } from '../tasks/describe-pdf.ts';
import type { Deadline } from './deadline.ts';
import { failure, type Outcome, unwrap } from './outcome.ts';

/** What a task that works on a whole file can ask of the calling thread, which spreads it over the other threads. */
export interface Host {
  describePdf(): Promise<PdfFacts>;
  /** These three give bundles of packed pages. */
  read(pages: readonly number[]): Promise<Uint8Array>;
  recognise(requests: readonly OcrRequest[], language: string | null): Promise<Uint8Array>;
  recogniseImage(): Promise<Uint8Array>;
  sendMarkdown(piece: Uint8Array, unreadPages: readonly number[]): Promise<void>;
}

interface Call {
  readonly method: keyof Host;
  readonly args: unknown[];
  readonly reply: MessagePort;
}

/** Answers the calls that come through the port. The list that it returns gathers their errors. */
export function serveHost(port: MessagePort, host: Host, deadline: Deadline): readonly unknown[] {
  const errors: unknown[] = [];
  port.on('message', async ({ method, args, reply }: Call) => {
    try {
      reply.postMessage({ value: await deadline.pausedFor(() => Reflect.apply(host[method], host, args)) });
    } catch (error) {
      errors.push(error);
      reply.postMessage(failure(error));
    }
  });
  return errors;
}

/** The host as a task sees it. */
export function remoteHost(port: MessagePort | undefined): Host {
  async function call<T>(method: keyof Host, ...args: unknown[]): Promise<T> {
    if (!port) throw new Error('This task was started without a host.');
    const { port1: inbox, port2: reply } = new MessageChannel();
    port.postMessage({ method, args, reply } satisfies Call, [reply]);
    const [outcome] = await once(inbox, 'message');
    inbox.close();
    return unwrap(outcome as Outcome<T>);
  }
  return {
    describePdf: () => call('describePdf'),
    read: (pages) => call('read', pages),
    recognise: (requests, language) => call('recognise', requests, language),
    recogniseImage: () => call('recogniseImage'),
    sendMarkdown: (piece, unreadPages) => call('sendMarkdown', piece, unreadPages),
  };
}

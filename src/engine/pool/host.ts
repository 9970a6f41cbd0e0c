import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { PageBuffer } from '../../document/page-buffer/format.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import type { Omissions } from '../engine.ts';
import type { PdfFacts } from '../tasks/describe-pdf.ts';
import { type Outcome, unwrap } from './outcome.ts';

/**
 * What a task that works on a whole file can ask of the calling thread, which spreads it over the other threads. It keeps
 * its answers, since a task that loses its thread while it waits is run again and asks again.
 */
export interface Host {
  describePdf(): Promise<PdfFacts>;
  read(pages: readonly number[]): Promise<PageBuffer[]>;
  recognise(requests: readonly OcrRequest[], language: string | null): Promise<PageBuffer[]>;
  recogniseImage(): Promise<PageBuffer>;
  sendMarkdown(piece: Uint8Array, omissions: Omissions): Promise<void>;
}

export interface HostCall {
  readonly method: keyof Host;
  readonly args: unknown[];
  readonly reply: MessagePort;
}

/** The host as a task sees it. */
export function remoteHost(port: MessagePort | undefined): Host {
  async function call<T>(method: keyof Host, ...args: unknown[]): Promise<T> {
    if (!port) throw new Error('This task was started without a host.');
    const { port1: inbox, port2: reply } = new MessageChannel();
    port.postMessage({ method, args, reply } satisfies HostCall, [reply]);
    const [outcome] = await once(inbox, 'message');
    inbox.close();
    return unwrap(outcome as Outcome<T>);
  }
  return {
    describePdf: () => call('describePdf'),
    read: (pages) => call('read', pages),
    recognise: (requests, language) => call('recognise', requests, language),
    recogniseImage: () => call('recogniseImage'),
    sendMarkdown: (piece, omissions) => call('sendMarkdown', piece, omissions),
  };
}

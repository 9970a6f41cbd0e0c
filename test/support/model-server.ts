import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface Asked {
  task: string;
  text: string;
  /** The pages that `text` shows. */
  pages: number[];
  headers: IncomingHttpHeaders;
  query: string;
  at: number;
}

/** `answer` is sent as JSON and `content` as it is; `silent` never answers. */
export type Reply =
  | (({ answer: unknown } | { content: string }) & { finishReason?: string; promptTokens?: number })
  | { status: number; headers?: Record<string, string>; body?: string }
  | 'silent';

export const TOKENS_PER_ANSWER = 30;

/** An OpenAI-compatible endpoint on loopback that answers as a test tells it to. */
export async function startModelServer() {
  const asked: Asked[] = [];
  let reply: (asked: Asked) => Reply = () => ({ status: 500 });

  const server = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    const [task, text] = messages.map(({ content }) => content);
    const pages = [...text.matchAll(/^<page (\d+)>$/gm)].map(([, page]) => Number(page));
    const { pathname, search } = new URL(request.url ?? '', 'http://localhost');
    const question = { task, text, pages, headers: request.headers, query: search, at: Date.now() };
    asked.push(question);
    const given = pathname === '/v1/chat/completions' ? reply(question) : { status: 404 };
    if (given === 'silent') return;
    if ('status' in given) {
      response.writeHead(given.status, given.headers).end(given.body);
      return;
    }
    const content = 'content' in given ? given.content : JSON.stringify(given.answer);
    const choices = [
      { index: 0, finish_reason: given.finishReason ?? 'stop', message: { role: 'assistant', content } },
    ];
    const { promptTokens = TOKENS_PER_ANSWER - 10 } = given;
    const usage = { prompt_tokens: promptTokens, completion_tokens: 10, total_tokens: promptTokens + 10 };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices, usage }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    asked,
    /** Forgets what was asked so far. Of several replies, each is given once and the last from then on. */
    replies(...replies: (Reply | ((asked: Asked) => Reply))[]) {
      asked.length = 0;
      reply = (question) => {
        const next = replies[Math.min(asked.length, replies.length) - 1];
        return typeof next === 'function' ? next(question) : next;
      };
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

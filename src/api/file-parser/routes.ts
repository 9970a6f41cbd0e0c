import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Omissions, ParseForms, ParseResult, TaskControl } from '../../engine/engine.ts';
import { listParsers } from '../../parsers/gateway.ts';
import { withUpload } from '../../workflows/files/upload.ts';
import { refuse } from '../../workflows/validate.ts';
import { jsonPieces } from '../http/json-pieces.ts';
import { passwordOf } from '../http/password.ts';
import { RawJson } from '../http/raw-json.ts';
import type { KeyedExchange, Route } from '../http/route.ts';
import { sendJson } from '../http/send.ts';
import { parseSource } from './parse-source.ts';
import { sendParserProblem } from './problem.ts';
import { bodySource, localSource, multipartSource, type Source } from './sources.ts';

type Handle = (exchange: KeyedExchange) => Promise<void>;
type ReadSource = (exchange: KeyedExchange) => Promise<Source>;

function flagOf(url: URL, name: string): boolean {
  const value = url.searchParams.get(name)?.toLowerCase() ?? 'false';
  if (value !== 'true' && value !== 'false') refuse(`${name} must be true or false.`);
  return value === 'true';
}

function parse(
  { request, url, services, viewer, hangUp }: KeyedExchange,
  source: Source,
  forms: ParseForms,
  onMarkdown?: TaskControl['onMarkdown'],
): Promise<ParseResult> {
  const charset = url.searchParams.get('charset') ?? source.charset;
  const includeHidden = flagOf(url, 'include_hidden');
  return withUpload({ services, viewer, hangUp }, { file: source, password: passwordOf(request) }, (upload) =>
    parseSource(
      services.engine,
      { ...upload, owner: viewer.projectId, contentType: source.contentType, charset, includeHidden },
      forms,
      { signal: hangUp, onMarkdown },
    ),
  );
}

/** All of a document but its blocks. What is absent is left out. */
function describe(
  { name, path }: Source,
  { metadata, contentType, unreadPages, doubtfulPages, hiddenLeftOut }: ParseResult,
): object {
  const meta = {
    source: path === undefined ? { type: 'uploaded', original_name: name ?? 'unknown' } : { type: 'local_path', path },
    original_filename: name ?? undefined,
    content_type: contentType,
    created_at: metadata.createdAt ?? undefined,
    modified_at: metadata.modifiedAt ?? undefined,
    unread_pages: unreadPages.length > 0 ? unreadPages : undefined,
    doubtful_pages: doubtfulPages.length > 0 ? doubtfulPages : undefined,
    hidden_left_out: hiddenLeftOut.length > 0 ? hiddenLeftOut : undefined,
  };
  return { id: randomUUID(), title: metadata.title ?? undefined, language: metadata.language ?? undefined, meta };
}

const asDocument =
  (readSource: ReadSource): Handle =>
  async (exchange) => {
    const markdown = flagOf(exchange.url, 'render_markdown');
    const source = await readSource(exchange);
    const result = await parse(exchange, source, { blocks: true, markdown });
    // The blocks arrive as JSON, and are spliced in so that this thread never walks them.
    const { response, hangUp } = exchange;
    response.writeHead(200, { 'content-type': 'application/json' });
    const document = { ...describe(source, result), blocks: new RawJson(result.blocksJson ?? '[]') };
    for (const piece of jsonPieces({ document, markdown: result.markdown ?? undefined })) {
      if (!response.write(piece)) await once(response, 'drain', { signal: hangUp });
      // A quick client drains without a turn of the event loop.
      await setImmediate();
    }
    response.end();
  };

/** Clients refuse a header past a few kilobytes. */
const MOST_PAGES_IN_HEADER = 500;

const asMarkdown =
  (readSource: ReadSource): Handle =>
  async (exchange) => {
    const { response } = exchange;
    const begin = ({ unreadPages, doubtfulPages, hiddenLeftOut }: Omissions): void => {
      if (response.headersSent) return;
      const unread = unreadPages.length > 0 && {
        'x-unread-pages': unreadPages.slice(0, MOST_PAGES_IN_HEADER).join(','),
      };
      const doubtful = doubtfulPages.length > 0 && {
        'x-doubtful-pages': doubtfulPages.slice(0, MOST_PAGES_IN_HEADER).join(','),
      };
      const hidden = hiddenLeftOut.length > 0 && { 'x-hidden-left-out': hiddenLeftOut.join(',') };
      response.writeHead(200, { 'content-type': 'text/markdown; charset=utf-8', ...unread, ...doubtful, ...hidden });
    };
    const forms = { blocks: false, markdown: 'streamed' } as const;
    const result = await parse(exchange, await readSource(exchange), forms, (piece, omissions) => {
      begin(omissions);
      response.write(piece);
    });
    begin(result);
    response.end();
  };

const info: Handle = async ({ response }) => {
  const parsers = listParsers().map(({ id, extensions }) => [id, extensions]);
  sendJson(response, 200, { supported_extensions: Object.fromEntries(parsers) });
};

const route = (method: Route['method'], path: string, handle: Handle): Route => ({
  method,
  path: `/file-parser/v1${path}`,
  access: 'READER',
  handle,
  onError: sendParserProblem,
});

/** The routes of cf-file-parser, whose clients work unchanged. */
export const FILE_PARSER_ROUTES: readonly Route[] = [
  route('GET', '/info', info),
  route('POST', '/upload', asDocument(bodySource)),
  route('POST', '/upload/markdown', asMarkdown(multipartSource)),
  route('POST', '/parse-local', asDocument(localSource)),
  route('POST', '/parse-local/markdown', asMarkdown(localSource)),
];

import type { GraphQLParams, Plugin } from 'graphql-yoga';
import { z } from 'zod';
import { isReceivedFile, type ReceivedFile } from '../../workflows/files/upload.ts';
import { refuse } from '../../workflows/validate.ts';
import type { Received } from '../http/bodies/intake.ts';
import { OPERATION_LIMIT } from '../http/bodies/limits.ts';
import type { KeyedExchange } from '../http/route.ts';
import { checkJsonSize } from './json-size.ts';

/** A POST's body as it came or, for a multipart request, its operation with the files in their places. */
export interface ReadOperation {
  readonly postedBody?: Buffer<ArrayBuffer>;
  readonly postedParams?: GraphQLParams;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const LARGEST_MAP = 64 * 1024;
const mapSchema = z.record(z.string(), z.array(z.string()));

async function objectIn(parts: ReadonlyMap<string, Received>, field: string): Promise<Record<string, unknown>> {
  const part = parts.get(field);
  if (part && part.size > OPERATION_LIMIT.bytes) throw OPERATION_LIMIT.refusal();
  const text = (await part?.buffer())?.toString() ?? '';
  checkJsonSize(text);
  try {
    const value: unknown = JSON.parse(text);
    if (isObject(value)) return value;
  } catch {}
  return refuse(`A multipart request needs a JSON object in its part "${field}".`);
}

/** Objects on the way to the file are made where the client has left them out. */
function place(file: ReceivedFile, params: Record<string, unknown>, path: string): void {
  const keys = path.split('.');
  let holder = params;
  for (const [depth, key] of keys.entries()) {
    const isOutsideList = Array.isArray(holder) && !(Number(key) <= holder.length);
    if (key === '__proto__' || isOutsideList || isReceivedFile(holder))
      refuse(`map: "${path}" is no place for a file. Name one such as "variables.file".`);
    if (depth === keys.length - 1) holder[key] = file;
    else if (!Object.hasOwn(holder, key) || !isObject(holder[key])) holder[key] = {};
    holder = holder[key] as Record<string, unknown>;
  }
}

/** Follows https://github.com/jaydenseric/graphql-multipart-request-spec. */
async function paramsOf(parts: ReadonlyMap<string, Received>): Promise<GraphQLParams> {
  const params = await objectIn(parts, 'operations');
  if ((parts.get('map')?.size ?? 0) > LARGEST_MAP) refuse(`map: must fit in ${LARGEST_MAP / 1024} KB.`);
  const map = mapSchema.safeParse(parts.has('map') ? await objectIn(parts, 'map') : {}).data;
  if (!map) refuse('map: must give a list of paths for each file, such as {"0": ["variables.file"]}.');
  if (Array.isArray(params)) refuse('Send one operation in a request, not a list.');
  for (const [field, paths] of Object.entries(map)) {
    const part = parts.get(field) ?? refuse(`map: names the part "${field}", which the request lacks.`);
    // Browsers call a file without a name "blob".
    const file = { ...part, name: part.name === 'blob' ? null : part.name };
    for (const path of paths) place(file, params, path);
  }
  return params;
}

const MOST_FORM_FIELDS = 100;

function checkForm(text: string): void {
  if (text.split('&', MOST_FORM_FIELDS + 1).length > MOST_FORM_FIELDS)
    refuse(`A form may have ${MOST_FORM_FIELDS} fields. Send the operation as JSON.`);
  for (const value of new URLSearchParams(text).values()) checkJsonSize(value);
}

export async function readOperation({ request, intake }: KeyedExchange): Promise<ReadOperation> {
  if (request.method !== 'POST') return {};
  const type = request.headers['content-type'] ?? '';
  if (/^multipart\/form-data/i.test(type)) return { postedParams: await paramsOf(await intake.parts()) };
  const postedBody = await (await intake.whole(OPERATION_LIMIT)).buffer();
  if (/urlencoded/i.test(type)) checkForm(postedBody.toString());
  else checkJsonSize(postedBody.toString());
  return { postedBody };
}

/** Gives Yoga what was read, in place of the request's stream. */
export const useReadOperation = (): Plugin<object, ReadOperation> => ({
  onRequest({ request: { url, method, headers, signal }, serverContext, fetchAPI, setRequest }) {
    if (method === 'POST')
      setRequest(new fetchAPI.Request(url, { method, headers, signal, body: serverContext.postedBody }));
  },
  onRequestParse({ serverContext: { postedParams }, setRequestParser }) {
    if (postedParams) setRequestParser(() => postedParams);
  },
});

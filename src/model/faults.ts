import { z } from 'zod';

const reported = z.union([z.string(), z.looseObject({ code: z.unknown().optional() })]).nullish();
const bodySchema = z.object({ error: reported, choices: z.array(z.object({ error: reported })).nullish() });

const BAD_GATEWAY = 502;

/**
 * A gateway that has already sent status 200 can only report a failure in the body, at its top or in the choice. Such
 * a response gets the status that the failure names.
 */
export async function withTrueStatus(response: Response): Promise<Response> {
  if (response.status !== 200) return response;
  const json: unknown = await response
    .clone()
    .json()
    .catch(() => null);
  const body = bodySchema.safeParse(json).data;
  const error = body?.error || body?.choices?.[0]?.error;
  if (!error) return response;
  const code = typeof error === 'string' ? 0 : Number(error.code);
  const status = Number.isInteger(code) && code >= 400 && code < 600 ? code : BAD_GATEWAY;
  return new Response(response.body, { status, headers: response.headers });
}

/** There is no common code for it. These are the words of OpenAI, vLLM, llama.cpp, Ollama, Anthropic and Gemini. */
const PAST_CONTEXT =
  /context[_ ](?:length|size|window)|(?:prompt|input) (?:is )?too long|token count.{0,40}exceeds|reduce the length/i;

export const isPastContext = (status: number, body = ''): boolean =>
  status === 413 || (status !== 429 && PAST_CONTEXT.test(body));

/** In tokens. No model's window is smaller, so a lower count is never that of a cut prompt. */
const LEAST_WINDOW = 1000;
/** Windows are multiples of these. A server that cuts a prompt fills the window, or half of it, to within a few tokens. */
const WINDOW_STEPS = [500, 512];
const WINDOW_SLACK = 4;
/** Tokenizers seldom join these, so a whole prompt has about as many tokens, or more. */
const PIECE = /[\p{L}\p{M}]+|\p{N}{1,3}|[^\s\p{L}\p{M}\p{N}]+/gu;

/** Whether the count of tokens that an endpoint reports for a prompt may be that of only a part of it. */
export function mayBeCut(prompt: string, tokens: number): boolean {
  if (tokens < LEAST_WINDOW || tokens > Buffer.byteLength(prompt)) return false;
  const isRound = WINDOW_STEPS.some((step) => Math.abs(tokens - Math.round(tokens / step) * step) <= WINDOW_SLACK);
  return isRound || tokens < (prompt.match(PIECE)?.length ?? 0);
}

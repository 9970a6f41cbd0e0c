import { randomUUID } from 'node:crypto';
import type { Engine, ParseForms, ParseResult, TaskControl } from '../../engine/engine.ts';
import { claimedFormat, unsupportedFormat } from '../../parsers/gateway.ts';
import type { ParseInput } from '../../parsers/parser-plugin.ts';
import { refuse } from '../../workflows/validate.ts';

/** Parses a file that is not kept. Its name or its content type must say what it is; its name stands in for a title. */
export async function parseSource(
  engine: Engine,
  input: ParseInput & { readonly owner: string },
  forms: ParseForms,
  control: TaskControl,
): Promise<ParseResult> {
  if (input.bytes.length === 0) refuse('The file is empty. Send its bytes.');
  if (!claimedFormat(input)) throw unsupportedFormat(input);
  const result = await engine.parse({ ...input, id: randomUUID() }, forms, control);
  return { ...result, metadata: { ...result.metadata, title: result.metadata.title ?? input.name } };
}

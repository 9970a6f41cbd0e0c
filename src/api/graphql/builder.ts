import SchemaBuilder, { type EnumRef, type InputFieldBuilder, type InputFieldRef } from '@pothos/core';
import RelayPlugin from '@pothos/plugin-relay';
import { GraphQLError, valueFromASTUntyped } from 'graphql';
import { parseGlobalId, toGlobalId } from '../../store/ids.ts';
import { isReceivedFile, type ReceivedFile } from '../../workflows/files/upload.ts';
import { DEEPEST_JSON, isShallow } from '../../workflows/validate.ts';
import type { Context } from './context.ts';

export interface Types {
  Context: Context;
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    File: { Input: ReceivedFile; Output: never };
    JSON: { Input: Record<string, unknown>; Output: object };
    DateTime: { Input: Date; Output: Date };
  };
}

export type SchemaTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>;

/** For functions that give several input types the same fields. */
export type InputFields = InputFieldBuilder<SchemaTypes, 'InputObject'>;
export type OptionalFields<Shape> = {
  [Name in keyof Shape]-?: InputFieldRef<SchemaTypes, Shape[Name] | null | undefined>;
};

export const builder = new SchemaBuilder<Types>({
  plugins: [RelayPlugin],
  defaultFieldNullability: false,
  relay: {
    encodeGlobalID: (type, id) => toGlobalId(type, String(id)),
    decodeGlobalID: parseGlobalId,
    nodesOnConnection: { description: 'The items.' },
    nodeTypeOptions: { description: 'Something that `node` can fetch by its id.' },
    idFieldOptions: { description: 'Opaque, and unique in the service.' },
    nodeQueryOptions: {
      description: 'Fetches something by its id; null where the project has no such thing.',
      args: { id: { description: 'An id that the API gave.' } },
    },
    nodesQueryOptions: false,
    pageInfoTypeOptions: { description: 'Where a page of a list lies in the whole.' },
    hasNextPageFieldOptions: { description: 'Whether more follows this page.' },
    hasPreviousPageFieldOptions: { description: 'Whether more comes before this page.' },
    startCursorFieldOptions: { description: 'Pass it as `before` for the page before.' },
    endCursorFieldOptions: { description: 'Pass it as `after` for the next page.' },
    pageInfoFieldOptions: { description: 'Where this page lies in the whole list.' },
    edgesFieldOptions: { description: 'The items, with their cursors.', nullable: false },
    nodeFieldOptions: { description: 'The item.', nullable: false },
    cursorFieldOptions: { description: "The item's place in the list." },
    firstArgOptions: { description: 'How many items to take from the start: 50 by default, and at most 1,000.' },
    lastArgOptions: { description: 'How many items to take from the end, in place of `first`.' },
    afterArgOptions: { description: 'Only items after this cursor.' },
    beforeArgOptions: { description: 'Only items before this cursor.' },
  },
});

builder.queryType({ description: "Reads the project of the caller's key. Any role may." });
builder.mutationType({
  description: "Acts on the project of the caller's key. Each field names the role that it takes.",
});
builder.subscriptionType({ description: 'Live news, over server-sent events or WebSocket. Any role may listen.' });

function accept<T>(value: unknown, holds: boolean, wanted: string): T {
  if (!holds) throw new GraphQLError(`Expected ${wanted}.`, { extensions: { code: 'BAD_USER_INPUT' } });
  return value as T;
}

builder.scalarType('File', {
  description: 'A file, sent as a part of a GraphQL multipart request.',
  serialize: () => null,
  parseValue: (value) => accept(value, isReceivedFile(value), 'a file part of a multipart request'),
});

const jsonObject = (value: unknown): Record<string, unknown> =>
  accept(
    value,
    typeof value === 'object' && !Array.isArray(value) && isShallow(value),
    `a JSON object of at most ${DEEPEST_JSON} levels`,
  );

builder.scalarType('JSON', {
  description: 'A JSON object.',
  serialize: (value) => value,
  parseValue: jsonObject,
  parseLiteral: (node, variables) =>
    jsonObject(JSON.parse(JSON.stringify(valueFromASTUntyped(node, variables) ?? null))),
});

builder.scalarType('DateTime', {
  description: 'An instant, as RFC 3339 writes it.',
  serialize: (value) => value.toISOString(),
  parseValue: (value) =>
    accept(
      new Date(String(value)),
      /^\d{4}-/.test(String(value)) && Date.parse(String(value)) >= 0,
      'a time such as 2027-01-31T09:00:00Z',
    ),
});

/** An enum from its values' descriptions. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  descriptions: Readonly<Record<Value, string>>,
): EnumRef<SchemaTypes, Value> {
  const values = Object.entries<string>(descriptions).map(([value, text]) => [value, { value, description: text }]);
  return builder.enumType(name, { description, values: Object.fromEntries(values) }) as never;
}

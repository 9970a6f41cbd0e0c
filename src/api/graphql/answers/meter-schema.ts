import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  isLeafType,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from 'graphql';
import { RawJson } from '../../http/raw-json.ts';
import { Answer } from './answer.ts';

type Field = GraphQLField<unknown, { readonly answer?: unknown } | undefined>;

/** About what a number, a date or an enum's value takes. */
const SMALL_VALUE_BYTES = 8;

function sizeOf(value: unknown): number {
  const written = value instanceof RawJson ? value.text : value;
  return typeof written === 'string' || written instanceof Uint8Array ? Buffer.byteLength(written) : SMALL_VALUE_BYTES;
}

const toRawJson = (value: unknown): unknown =>
  value == null || value instanceof RawJson ? value : new RawJson(JSON.stringify(value));

/** graphql finishes each item before it takes the next, so a long list can stop in the middle for its turn. */
function* inTurns(answer: Answer, items: readonly unknown[]): Generator<unknown> {
  for (const item of items) {
    if (answer.isClosed) return;
    yield answer.mustWait ? answer.turn(item) : item;
  }
}

function meterField(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  const type = getNamedType(field.type);
  const isLeaf = isLeafType(type);
  const isJson = type.name === 'JSON';
  const isList = String(field.type).startsWith('[');

  function counted(answer: Answer, given: unknown): unknown {
    if (!isList || !Array.isArray(given)) {
      const value = isJson ? toRawJson(given) : given;
      if (isLeaf) answer.count(0, sizeOf(value));
      return value;
    }
    const items = isJson ? given.map(toRawJson) : given;
    answer.count(items.length, isLeaf ? items.reduce((bytes, item) => bytes + sizeOf(item), 0) : 0);
    return isLeaf ? items : inTurns(answer, items);
  }

  async function loaded(answer: Answer, loading: Promise<unknown>): Promise<unknown> {
    let value: unknown;
    answer.noteLoading(1);
    try {
      value = counted(answer, await loading);
    } finally {
      answer.noteLoading(-1);
    }
    return answer.mustWait ? answer.turn(value) : value;
  }

  function run(source: unknown, args: object, context: { answer: Answer }, info: GraphQLResolveInfo): unknown {
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? loaded(context.answer, value) : counted(context.answer, value);
  }

  field.resolve = (source, args, context, info) => {
    // Introspection's fields belong to graphql, and serve other callers too, such as the schema's printer.
    if (!(context?.answer instanceof Answer)) return resolve(source, args, context, info);
    const metered = context as { answer: Answer };
    metered.answer.count(1, String(info.path.key).length);
    if (!metered.answer.mustWait) return run(source, args, metered, info);
    return metered.answer.turn(null).then(() => run(source, args, metered, info));
  };
}

/** Has every field, introspection's too, count towards its answer and wait for its turn. */
export function meterSchema(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const fields = types.flatMap((type) => Object.values(type.getFields()));
  for (const field of [...fields, SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef]) meterField(field);
  return schema;
}

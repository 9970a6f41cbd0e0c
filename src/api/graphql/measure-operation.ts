import {
  type ExecutionArgs,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  getNamedType,
  getNullableType,
  getOperationAST,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type ValueNode,
  valueFromASTUntyped,
} from 'graphql';

/** What a list without a page size is taken to hold. */
const ASSUMED_LIST_LENGTH = 5;

export interface Measure {
  readonly depth: number;
  /** An estimate of the values in the answer. */
  readonly cost: number;
  readonly aliases: number;
  /** Both count a variable at each use. */
  readonly variableValues: number;
  readonly variableCharacters: number;
}

const NOTHING: Measure = { depth: 0, cost: 0, aliases: 0, variableValues: 0, variableCharacters: 0 };

/** It does not recurse, since nothing has yet checked how deep a variable is. */
function measureVariable(variable: unknown): Measure {
  const values = [variable];
  let variableCharacters = 0;
  for (const value of values) {
    if (typeof value === 'string') variableCharacters += value.length;
    else if (Array.isArray(value)) for (const item of value) values.push(item);
    else if (value && Object.getPrototypeOf(value) === Object.prototype) {
      for (const key in value) {
        variableCharacters += key.length;
        values.push(Reflect.get(value as object, key));
      }
    }
  }
  return { ...NOTHING, variableValues: values.length, variableCharacters };
}

/** Measures a valid operation with its fragments spread out, in time that grows only with its text. */
export function measureOperation(args: ExecutionArgs, defaultPageSize: number): Measure {
  const { schema, document, operationName, variableValues } = args;
  const operation = getOperationAST(document, operationName);
  if (!operation) return NOTHING;

  const variables: Record<string, unknown> = {};
  for (const { variable, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    variables[name] = variableValues?.[name] ?? (defaultValue && valueFromASTUntyped(defaultValue));
  }
  const sizes = new Map(Object.entries(variables).map(([name, value]) => [name, measureVariable(value)]));
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const measured = new Map<SelectionSetNode, Measure>();

  function ofSet(set: SelectionSetNode | undefined, type: GraphQLNamedType | null | undefined): Measure {
    if (!set) return NOTHING;
    const measure = measured.get(set) ?? set.selections.map((selection) => ofSelection(selection, type)).reduce(beside);
    measured.set(set, measure);
    return measure;
  }

  function ofSelection(selection: SelectionNode, parent: GraphQLNamedType | null | undefined): Measure {
    if (selection.kind !== Kind.FIELD) {
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT
          ? selection
          : fragments.find(({ name }) => name.value === selection.name.value);
      const condition = fragment?.typeCondition?.name.value;
      return ofSet(fragment?.selectionSet, condition ? schema.getType(condition) : parent);
    }

    // Introspection's fields are on no type, and so count once each.
    const field =
      isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[selection.name.value] : undefined;
    const inner = ofSet(selection.selectionSet, field && getNamedType(field.type));
    return {
      ...(selection.arguments ?? []).map(({ value }) => ofValue(value)).reduce(beside, inner),
      depth: 1 + inner.depth,
      cost: 1 + inner.cost * (field ? lengthOf(field, selection) : 1),
      aliases: inner.aliases + (selection.alias ? 1 : 0),
    };
  }

  function ofValue(node: ValueNode): Measure {
    if (node.kind === Kind.VARIABLE) return sizes.get(node.name.value) ?? NOTHING;
    if (node.kind === Kind.LIST) return node.values.map(ofValue).reduce(beside, NOTHING);
    return node.kind === Kind.OBJECT ? node.fields.map(({ value }) => ofValue(value)).reduce(beside, NOTHING) : NOTHING;
  }

  function lengthOf(field: GraphQLField<unknown, unknown>, node: FieldNode): number {
    const stated = (node.arguments ?? []).flatMap(({ name, value }) => {
      const given = valueFromASTUntyped(value, variables);
      if (name.value === 'ids' && Array.isArray(given)) return given.length;
      return ['first', 'last'].includes(name.value) && typeof given === 'number' ? given : [];
    });
    if (stated.length > 0) return Math.max(1, ...stated);
    if (field.args.some(({ name }) => name === 'first')) return defaultPageSize;
    // A connection's lists were counted with its page size.
    const counted = field.name === 'edges' || field.name === 'nodes';
    return isListType(getNullableType(field.type)) && !counted ? ASSUMED_LIST_LENGTH : 1;
  }

  return ofSet(operation.selectionSet, schema.getRootType(operation.operation));
}

function beside(a: Measure, b: Measure): Measure {
  return {
    depth: Math.max(a.depth, b.depth),
    cost: a.cost + b.cost,
    aliases: a.aliases + b.aliases,
    variableValues: a.variableValues + b.variableValues,
    variableCharacters: a.variableCharacters + b.variableCharacters,
  };
}

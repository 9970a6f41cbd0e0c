import type { core, ZodNumber, ZodType } from 'zod';
import { FascicleError } from './fascicle-error.ts';

/** What the caller calls a field, where that is not its key: the command line knows options by their flags. */
export type FieldNames = Readonly<Record<string, string>>;

const MOST_FAULTS = 5;
const LONGEST_KEY = 60;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  function: 'a function',
};

const figure = (amount: number | bigint): string => amount.toLocaleString('en');
const counted = (amount: number | bigint, unit: string): string =>
  `${figure(amount)} ${unit}${amount === 1 ? '' : 's'}`;
const keyName = (key: PropertyKey): string => String(key).slice(0, LONGEST_KEY);

/** All that a number must be, whichever part it failed, so that one correction is enough. */
function numberRule({ isInt, minValue, maxValue }: ZodNumber, issue: core.$ZodRawIssue): string {
  const isExclusive = issue.inclusive === false;
  const kind = `must be a ${isInt ? 'whole ' : ''}number`;
  // Any whole number is bounded by what a double holds, which is worth saying only to one who went past it.
  const [least, most] = [minValue, maxValue].map((bound) =>
    bound !== null && (Math.abs(bound) < Number.MAX_SAFE_INTEGER || bound === issue.maximum) ? figure(bound) : null,
  );
  if (least && most) return isExclusive ? `${kind} between ${least} and ${most}` : `${kind} from ${least} to ${most}`;
  if (least) return `${kind} ${isExclusive ? 'above' : 'of at least'} ${least}`;
  return most ? `${kind} ${isExclusive ? 'below' : 'of at most'} ${most}` : kind;
}

/** The rule that a value broke, worded to follow the field's name. It never repeats the value, which may be a secret. */
function ruleOf(issue: core.$ZodRawIssue): string {
  const { schema, input } = issue;
  if (input === undefined) return 'is missing. Give it a value';
  if (schema?._zod.def.type === 'number') return numberRule(schema as ZodNumber, issue);
  switch (issue.code) {
    case 'too_big': {
      const [unit, remedy] = issue.origin === 'string' ? ['character', 'Shorten it'] : ['item', 'Give fewer'];
      return `has ${counted((input as ArrayLike<unknown>).length, unit)}, and the limit is ${figure(issue.maximum)}. ${remedy}`;
    }
    case 'too_small':
      if (issue.origin !== 'string') return `must have at least ${counted(issue.minimum, 'item')}`;
      return issue.minimum === 1 ? 'must not be blank' : `must have at least ${counted(issue.minimum, 'character')}`;
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_format':
      return issue.format === 'regex' ? `must match ${issue.pattern}` : `must be a valid ${issue.format.toUpperCase()}`;
    case 'invalid_union': {
      const rules = issue.errors.map(([first]) => (first?.path.length === 0 ? first.message : undefined));
      if (rules.length === 0 || !rules.every((rule) => rule?.startsWith('must be '))) break;
      return rules.join(', or ').replaceAll(', or must be ', ', or ');
    }
    case 'unrecognized_keys':
      return 'is not known. Check its spelling, or leave it out';
  }
  return 'is not in a form that is accepted';
}

/** `sectionTypes[2].name`, as a program would write it. */
function fieldOf([first = 'The input', ...rest]: readonly PropertyKey[], names: FieldNames): string {
  const step = (key: PropertyKey): string => (typeof key === 'number' ? `[${key}]` : `.${keyName(key)}`);
  if (typeof first === 'number') return [first, ...rest].map(step).join('');
  return Object.hasOwn(names, first) ? `${names[String(first)]}` : keyName(first) + rest.map(step).join('');
}

/** A schema's own message is either a rule, in lower case, or a sentence. */
function sentencesOf(issue: core.$ZodIssue, names: FieldNames): string[] {
  const { path, message } = issue;
  const paths = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...path, key]) : [path];
  const rest = `${/^\p{Ll}/u.test(message) ? '' : ':'} ${message.replace(/\.?$/, '.')}`;
  return paths.map((field) => fieldOf(field, names) + rest);
}

/** The input as its schema reads it. What is wrong with it is refused in sentences that name each field and its rule. */
export function validate<T>(schema: ZodType<T>, input: unknown, names: FieldNames = {}): T {
  const result = schema.safeParse(input, { error: ruleOf });
  if (result.success) return result.data;
  const faults = [...new Set(result.error.issues.flatMap((issue) => sentencesOf(issue, names)))];
  const more = faults.length > MOST_FAULTS ? ` And ${figure(faults.length - MOST_FAULTS)} more.` : '';
  throw new FascicleError('BAD_USER_INPUT', faults.slice(0, MOST_FAULTS).join(' ') + more);
}

/** Checks only the types of optional fields, where loading the schema library would be a good part of a cold start. */
export function validateTypes(input: object, types: Readonly<Record<string, keyof typeof KINDS>>): void {
  for (const [name, value] of Object.entries(input)) {
    const type = Object.hasOwn(types, name) ? types[name] : undefined;
    if (type && value != null && typeof value !== type)
      throw new FascicleError('BAD_USER_INPUT', `${name} must be ${KINDS[type]}.`);
  }
}

import type { HistoryQuery } from '../generated/operations.ts';
import { nameOf } from '../packets/section.ts';
import { sentence } from '../ui/words.ts';

type Change = HistoryQuery['reference']['history']['nodes'][number]['changes'][number];
type Fields = Readonly<Record<string, unknown>>;

const ENUM_FIELDS = ['reviewState', 'type', 'verdict'];

const shown = (value: unknown): string => (value === null || value === undefined ? 'none' : JSON.stringify(value));

const changedNames = (before: Fields, after: Fields): string[] =>
  Object.keys({ ...before, ...after }).filter((name) => shown(before[name]) !== shown(after[name]));

function describeField(name: string, from: unknown, to: unknown): string {
  if (name === 'parentId') return 'a row’s parent picked';
  if (name === 'values') {
    const [before, after] = [from as Fields, to as Fields];
    return changedNames(before, after)
      .map((column) => `${column} from ${shown(before[column])} to ${shown(after[column])}`)
      .join(', ');
  }
  const words = (value: unknown): string =>
    value && ENUM_FIELDS.includes(name) ? sentence(String(value)).toLowerCase() : shown(value);
  return `${name.replace(/[A-Z]/g, ' $&').toLowerCase()} from ${words(from)} to ${words(to)}`;
}

/** One line of a file's history. */
export function describeChange({ before, after, chapter, section }: Change): string {
  const title = chapter?.title ?? (section && nameOf(section));
  const subject = title ? `“${title}”: ` : '';
  if (!before || !after) return `${subject}${before ? 'removed' : 'added'}`;
  return (
    subject +
    changedNames(before, after)
      .map((name) => describeField(name, before[name], after[name]))
      .join(', ')
  );
}

import { FascicleError } from '../../document/fascicle-error.ts';
import { checkLimit } from '../limits.ts';

export interface Control {
  readonly word: string;
  readonly value: number | undefined;
}

/** A string holds bytes, a character each: which encoding they are in depends on the font. */
export type Token = string | Control | Group;
export type Group = Token[];

const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([\s\S])|[{}]|[^\\{}\r\n]+/g;

/** The file as a tree of groups. The stand-ins that follow a Unicode character, and binary data, are left out. */
export function parseGroups(source: string): Group {
  const open: { group: Group; standIns: number }[] = [];
  let current = { group: [] as Group, standIns: 1 };
  let toSkip = 0;
  const addBytes = (bytes: string): void => {
    const { group } = current;
    const [kept, last] = [toSkip > 0 ? bytes.slice(toSkip) : bytes, group.at(-1)];
    toSkip = Math.max(toSkip - bytes.length, 0);
    if (typeof last === 'string') group[group.length - 1] = last + kept;
    else if (kept) group.push(kept);
  };

  const pattern = new RegExp(TOKEN);
  pattern.lastIndex = source.indexOf('{') + 1;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [text, word, digits, hex, symbol] = match;
    if (word) {
      const value = digits === undefined ? undefined : Number(digits);
      if (word === 'bin') pattern.lastIndex += Math.max(value ?? 0, 0);
      else if (word === 'uc') current.standIns = value ?? 1;
      else current.group.push({ word, value });
      toSkip = word === 'u' ? current.standIns : 0;
    } else if (hex) addBytes(String.fromCharCode(Number.parseInt(hex, 16)));
    else if (symbol === '\\' || symbol === '{' || symbol === '}') addBytes(symbol);
    else if (symbol)
      current.group.push({ word: symbol === '\n' || symbol === '\r' ? 'par' : symbol, value: undefined });
    else if (text === '{') {
      const group: Group = [];
      current.group.push(group);
      checkLimit('nesting', open.push(current));
      [current, toSkip] = [{ group, standIns: current.standIns }, 0];
    } else if (text === '}') {
      const outer = open.pop();
      // Some writers close one group too many: the document ends only where nothing follows.
      if (!outer && !source.includes('}', pattern.lastIndex)) return current.group;
      [current, toSkip] = [outer ?? current, 0];
    } else addBytes(text);
  }
  if (/\}[\s\0]*$/.test(source.slice(-100))) return (open[0] ?? current).group;
  throw new FascicleError('UNREADABLE_FILE', 'The RTF document is cut short. Send the whole file.');
}

export const isControl = (token: Token | undefined): token is Control =>
  typeof token === 'object' && !Array.isArray(token);

/** The word that says what a group is. */
export function destinationOf([first, second]: Group): string | undefined {
  if (!isControl(first)) return undefined;
  return first.word === '*' && isControl(second) ? second.word : first.word;
}

export const groupsIn = (parent: Group | undefined, destination?: string): Group[] =>
  parent?.filter(
    (token): token is Group => Array.isArray(token) && (!destination || destinationOf(token) === destination),
  ) ?? [];

export const controlIn = (group: Group | undefined, word: string): Control | undefined =>
  group?.find((token): token is Control => isControl(token) && token.word === word);

export const valueIn = (group: Group | undefined, word: string): number | undefined => controlIn(group, word)?.value;

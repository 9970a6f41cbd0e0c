import type { Look } from '../blocks/paragraph.ts';
import type { Control } from './groups.ts';
import type { Header } from './header.ts';

export interface ParagraphState {
  style?: number | undefined;
  outlineLevel?: number | undefined;
  list?: number | undefined;
  listLevel?: number | undefined;
  /** How many tables it is inside. */
  depth?: number | undefined;
}

/** The formatting in force. A group starts with a copy, so its changes end with it. */
export interface Formatting {
  look: Look;
  font?: number | undefined;
  isDeleted?: boolean;
  definesNestedRow?: boolean;
  paragraph: ParagraphState;
}

const SWITCHES = new Map<string, 'bold' | 'italic' | 'strike' | 'hidden'>([
  ['b', 'bold'],
  ['i', 'italic'],
  ['strike', 'strike'],
  ['striked', 'strike'],
  ['v', 'hidden'],
]);
const PARAGRAPH_VALUES = new Map<string, keyof ParagraphState>([
  ['s', 'style'],
  ['outlinelevel', 'outlineLevel'],
  ['ls', 'list'],
  ['ilvl', 'listLevel'],
  ['itap', 'depth'],
]);

/** Applies a control word, if it is one that formats. Looks and paragraph states are shared, so they are replaced. */
export function applyControl(state: Formatting, { word, value }: Control, header: Header): void {
  const [flag, key, isOn] = [SWITCHES.get(word), PARAGRAPH_VALUES.get(word), value !== 0];
  if (flag) state.look = { ...state.look, [flag]: isOn };
  else if (key) state.paragraph = { ...state.paragraph, [key]: value };
  else if (word === 'f') state.font = value;
  else if (word === 'pard') state.paragraph = {};
  else if (word === 'intbl') state.paragraph = { ...state.paragraph, depth: state.paragraph.depth || 1 };
  else if (word === 'plain')
    Object.assign(state, { look: { link: state.look.link }, font: undefined, isDeleted: false });
  else if (word === 'nesttableprops') state.definesNestedRow = true;
  else if (word === 'deleted') state.isDeleted = isOn;
  else if (word === 'cs') state.look = { ...state.look, code: header.isCodeStyle(value) };
  else if (word === 'super' || word === 'sub') state.look = { ...state.look, script: isOn ? word : 'none' };
  else if (word === 'nosupersub') state.look = { ...state.look, script: 'none' };
  else if (word.startsWith('ul') && word !== 'ulc')
    state.look = { ...state.look, underline: isOn && word !== 'ulnone' };
}

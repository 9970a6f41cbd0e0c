import type { Block } from '../../document/block.ts';
import { inherited } from '../blocks/inherited.ts';
import type { Notes } from '../blocks/notes.ts';
import type { XmlElement } from '../containers/xml.ts';

/** The element that cites the note of its `label`. No tag can have this name, so only Markdown's tree holds it. */
export const NOTE_REFERENCE = '#note';

export type Cite = (label: string) => string | undefined;

/** Gives a note's mark, and keeps the note when it is first cited. A note that cites itself gets no mark there. */
export const noteCiter = (
  bodies: ReadonlyMap<string, XmlElement>,
  notes: Notes,
  read: (body: XmlElement) => Block[],
): Cite =>
  inherited((label: string) => {
    const body = bodies.get(label);
    return body && notes.cite(read(body));
  });

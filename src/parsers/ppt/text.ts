import type { Block } from '../../document/block.ts';
import { SlideText } from '../blocks/slide-text.ts';
import { type OfficeRecord, recordIn } from '../containers/records.ts';
import { PPT } from './record-types.ts';
import { readNumberings, readRuns } from './text-styles.ts';

export interface TextContext {
  readonly links: ReadonlyMap<number, string>;
  hasBullet(textType: number, level: number): boolean;
}

/** Each marks a star that stands for the slide's number, a date, the header or the footer. */
const FIELDS = new Set([0x0fd8, 0x0ff7, 0x0ff8, 0x0ff9, 0x0ffa, 0x1015]);

export const textTypeOf = (records: readonly OfficeRecord[]): number | undefined =>
  records.find(({ type }) => type === PPT.textHeader)?.body.readUInt32LE(0);

/** Walks forward through runs that each say where they end. */
function cursor<Run extends { readonly end: number }>(runs: readonly Run[]): (at: number) => Run | undefined {
  let index = 0;
  return (at) => {
    while ((runs[index]?.end ?? Number.POSITIVE_INFINITY) <= at) index++;
    return runs[index];
  };
}

/** A text, from the records that hold its characters, its runs and its links. */
export function textBlocksOf(
  records: readonly OfficeRecord[],
  extensions: OfficeRecord | undefined,
  context: TextContext,
): Block[] {
  const find = (wanted: number): OfficeRecord | undefined => records.find(({ type }) => type === wanted);
  const stored = `${find(PPT.textChars)?.body.toString('utf16le') ?? find(PPT.textBytes)?.body.toString('latin1') ?? ''}\r`;
  const fields = new Set(records.filter(({ type }) => FIELDS.has(type)).map(({ body }) => body.readUInt32LE(0)));
  const source = stored.replaceAll('*', (star, at: number) => (fields.has(at) ? ' ' : star));
  const runs = readRuns(find(PPT.textStyles), source.length - 1);
  const [paragraphAt, charactersAt, linkAt] = [
    cursor(runs.paragraphs),
    cursor(runs.characters),
    cursor(readLinks(records, context)),
  ];
  const numberings = readNumberings(extensions);
  const textType = textTypeOf(records) ?? 0;
  const text = new SlideText();

  for (let start = 0; start < source.length; ) {
    const end = source.indexOf('\r', start);
    const { level = 0, hasBullet = context.hasBullet(textType, level) } = paragraphAt(start) ?? {};
    const startAt = numberings[charactersAt(start)?.extension ?? 0];
    for (let at = start; at < end; ) {
      const [run, link] = [charactersAt(at), linkAt(at)];
      const to = Math.min(end, run?.end ?? end, link?.end ?? end);
      text.paragraph.write(source.slice(at, to).replaceAll('\v', '\n'), { ...run?.look, link: link?.target });
      at = to;
    }
    text.endParagraph(level, hasBullet ? (startAt === undefined ? 'bullet' : { startAt }) : 'none');
    start = end + 1;
  }
  return text.finish();
}

/** Each link as two runs: the plain text before it, then its own. */
const readLinks = (records: readonly OfficeRecord[], { links }: TextContext): { end: number; target?: string }[] =>
  records.flatMap(({ type, body }, i) => {
    const action = records[i - 1];
    if (type !== PPT.interactiveRange || action?.type !== PPT.interactiveInfo) return [];
    const target = links.get(recordIn(action, PPT.interactiveInfoAtom)?.body.readUInt32LE(4) ?? -1);
    return [{ end: body.readUInt32LE(0) }, { end: body.readUInt32LE(4), target }];
  });

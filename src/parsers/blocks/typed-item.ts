import type { Block, Inline } from '../../document/block.ts';

/** A dash or a number also opens dialogue and sentences, so those count only before a tab. */
const TYPED_MARKER = /^(?:[•·▪■●○◦‣➢❖]\s|[-–*]\t|(\d{1,3})[.)]\t)\s*/;
const MAY_OPEN_MARKER = /^[^a-z]/i;

/** A paragraph whose bullet or number was typed, or written out by a converter, as the list item that it shows. */
export function typedItem(inlines: readonly Inline[]): Block | undefined {
  if (!MAY_OPEN_MARKER.test(inlines[0]?.text ?? '')) return undefined;
  const [marker, digits] = TYPED_MARKER.exec((inlines[0]?.text ?? '') + (inlines[1]?.text.slice(0, 20) ?? '')) ?? [];
  if (!marker) return undefined;
  let toDrop = marker.length;
  const rest = inlines.flatMap((inline) => {
    const text = inline.text.slice(Math.max(toDrop, 0));
    toDrop -= inline.text.length;
    return text ? { ...inline, text } : [];
  });
  const position = digits ? { ordered: true, number: Number(digits) } : { ordered: false };
  return { type: 'list_item', level: 0, ...position, blocks: [{ type: 'paragraph', inlines: rest }] };
}

import type { Block } from '../../document/block.ts';
import type { Look } from '../blocks/paragraph.ts';
import { SlideText } from '../blocks/slide-text.ts';
import { attribute, child, elements, integerAttribute, textIn, type XmlElement } from '../containers/xml.ts';
import { equationLatex } from '../ooxml/equation.ts';
import { chosenElements, isOn, type Part } from '../ooxml/office-package.ts';

const BULLET = /^bu(None|Char|Blip|AutoNum)$/;

/** A shape's or a cell's paragraphs. `listStyles` are those that it inherits, nearest first. */
export function textBodyBlocks(
  body: XmlElement | undefined,
  part: Part,
  listStyles: readonly (XmlElement | undefined)[] = [],
): Block[] {
  const text = new SlideText();
  const { paragraph } = text;
  for (const element of elements(body, 'p')) {
    for (const run of chosenElements(element)) {
      if (run.name === 'br') paragraph.write('\n');
      else if (run.name === 'm') paragraph.writeFormula(equationLatex(run));
      else paragraph.write(textIn(child(run, 't')).replaceAll('_x000B_', '\n'), lookOf(child(run, 'rPr'), part));
    }
    const own = child(element, 'pPr');
    const level = Math.min(Math.max(integerAttribute(own, 'lvl') ?? 0, 0), 8);
    const inherited = [child(body, 'lstStyle'), ...listStyles].map((style) => child(style, `lvl${level + 1}pPr`));
    const bullet = [own, ...inherited]
      .flatMap((properties) => elements(properties))
      .find(({ name }) => BULLET.test(name));
    if (bullet?.name === 'buAutoNum') text.endParagraph(level, { startAt: integerAttribute(bullet, 'startAt') ?? 1 });
    else text.endParagraph(level, bullet && bullet.name !== 'buNone' ? 'bullet' : 'none');
  }
  return text.finish();
}

function lookOf(properties: XmlElement | undefined, part: Part): Look {
  const baseline = integerAttribute(properties, 'baseline') ?? 0;
  return {
    bold: isOn(attribute(properties, 'b')),
    italic: isOn(attribute(properties, 'i')),
    underline: (attribute(properties, 'u') ?? 'none') !== 'none',
    strike: (attribute(properties, 'strike') ?? 'noStrike') !== 'noStrike',
    script: baseline > 0 ? 'super' : baseline < 0 ? 'sub' : 'none',
    font: attribute(child(properties, 'latin'), 'typeface'),
    link: part.linkById(attribute(child(properties, 'hlinkClick'), 'id')),
  };
}

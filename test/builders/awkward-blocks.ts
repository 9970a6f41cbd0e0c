import fc from 'fast-check';

const awkward = fc
  .array(
    fc.constantFrom(
      ...'\\`*_~<>&[]()!#|-+=:."\'«€é1aب \n\t',
      ...['  ', '**', '```', '1. ', '- ', '---', '<b>', '<!--', '&amp;', '&#35;', '](x)', '[a]: b', 'word', ' word '],
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(''));
const yes = fc.constant(true);
const style = fc.record({ bold: yes, italic: yes, strike: yes, underline: yes }, { requiredKeys: [] });
const target = fc.oneof(
  awkward.map((path) => `https://example.org/${path}`),
  fc.constantFrom('javascript:alert(1)', ' JavaScript:x', 'java\tscript:x', 'javascript&#58;x', 'data:text/html,x'),
);
const inlines = fc.array(
  fc.oneof(
    fc.record({ type: fc.constant('text'), text: awkward, style: fc.constant({}) }),
    fc.record({ type: fc.constantFrom('text', 'text', 'code'), text: awkward, style }),
    fc.record({ type: fc.constant('link'), text: awkward, target, style }),
  ),
  { maxLength: 4 },
);
/** Blocks of every kind, whose text is made of what Markdown gives a meaning to. */
export const { awkwardBlocks } = fc.letrec((tie) => {
  const nested = fc.array(tie('block'), { maxLength: 2 });
  const cells = fc.array(fc.record({ blocks: fc.array(tie('leaf'), { maxLength: 2 }) }), { maxLength: 3 });
  return {
    leaf: fc.oneof(
      { weight: 3, arbitrary: fc.record({ type: fc.constant('paragraph'), inlines }) },
      fc.record({ type: fc.constant('heading'), level: fc.integer({ min: 1, max: 6 }), inlines }),
      fc.record({ type: fc.constant('code_block'), language: awkward, code: awkward }),
    ),
    block: fc.oneof(
      { maxDepth: 3 },
      tie('leaf'),
      fc.record({ type: fc.constant('list_item'), level: fc.nat(3), ordered: fc.boolean(), blocks: nested }),
      fc.record({ type: fc.constant('quote'), blocks: nested }),
      fc.record({
        type: fc.constant('table'),
        rows: fc.array(fc.record({ isHeader: fc.boolean(), cells }), { maxLength: 3 }),
      }),
    ),
    awkwardBlocks: fc.array(tie('block'), { maxLength: 4 }),
  };
});

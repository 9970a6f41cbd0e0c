// Draws the signs of the standard Symbol font, as PDFium has it, and writes their shapes.
//   npm run draw-signs
import { writeFileSync } from 'node:fs';
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { symbolAt } from '../../../src/document/symbol-font.ts';
import { typefaceOf } from '../../../src/pdf/formulas/font-codes.ts';
import { gridOf } from '../../../src/pdf/formulas/sign-grid.ts';
import { withPdf } from '../../builders/read-pdf.ts';

/** Bars and dots are told by their sides alone. Greek letters that look like Latin ones are left out. */
const SIGNS = '=+×÷±≠≤≥<>≈≡∼∝∈∉⊂⊃⊆⊇∩∪∧∨∀∃∅∞∂∇∠⊥∴→←↔⇒⇐⇔′°∗/()[]{}⟨⟩∑∏∫√⎛⎝⎞⎠⎡⎣⎤⎦⎧⎨⎩⎫⎬⎭⌠⌡αβγδεζηθλμξπρστφϕχψωΓΔΘΛΦΨΩ';
const [SIZE, SIDE] = [96, 200];

const { signOf } = typefaceOf('Symbol');
const codes = Array.from({ length: 0xff }, (_, code) => code);
const document = await PDFDocument.create();
const font = await document.embedFont(StandardFonts.Symbol);
for (const sign of SIGNS) {
  const code = codes.find((code) => (symbolAt(code) || signOf(code, String.fromCharCode(0xf000 + code))) === sign);
  if (code === undefined) throw new Error(`Symbol has no ${sign}`);
  const page = document.addPage([SIDE, SIDE]);
  page.node.setFontDictionary(document.context.obj('F'), font.ref);
  const content = document.context.stream(`BT /F ${SIZE} Tf 40 60 Td <${code.toString(16)}> Tj ET`);
  page.node.addContentStream(document.context.register(content));
}

const rows = await withPdf(await document.save(), (file) =>
  [...SIGNS].map((sign, index) => {
    const grid = gridOf(file.render(index + 1, { scale: 1, grey: true }), {
      left: 0,
      top: 0,
      right: SIDE,
      bottom: SIDE,
    });
    if (!grid) throw new Error(`${sign} was not drawn`);
    const cells = Array.from(grid.cells, (ink) => Math.round(15 * ink).toString(16)).join('');
    return `  ['${sign}', ${(grid.width / SIZE).toFixed(2)}, ${(grid.height / SIZE).toFixed(2)}, '${cells}'],`;
  }),
);
writeFileSync(
  'src/pdf/formulas/generated/sign-shapes.ts',
  `// Written by \`npm run draw-signs\`.

/** The sides of each sign's ink in ems, and how much of each cell of its grid is inked, from 0 to f. */
export const SIGN_SHAPES: readonly (readonly [sign: string, width: number, height: number, cells: string])[] = [
${rows.join('\n')}
];
`,
);

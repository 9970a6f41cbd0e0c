import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFObjectParser,
  PDFRawStream,
  PDFWriter,
} from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { buildZip } from '../builders/archive.ts';

/** To hunt for faults, give `MUTATION_SEED` another value and multiply the runs by `MUTATION_FACTOR`. */
export const mutationRuns = (runs: number) => ({
  seed: Number(process.env.MUTATION_SEED ?? 5),
  numRuns: runs * Number(process.env.MUTATION_FACTOR ?? 1),
});

export const place = fc.noBias(fc.nat());

const editsOf = (bytes: fc.Arbitrary<Uint8Array>) =>
  fc.array(fc.record({ at: place, bytes }), { minLength: 1, maxLength: 8 });

/** Any bytes, or only signs of markup, which leave a text in a valid encoding. */
export const edits = fc.oneof(
  editsOf(fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constant(Uint8Array.of(255, 255, 255, 127)))),
  editsOf(fc.constantFrom(...'<>/"&#;{}\\|*-[09\n').map((sign) => Buffer.from(sign))),
);
type Edits = { at: number; bytes: Uint8Array }[];

/** Each edit overwrites bytes, or with none cuts the file short. */
export function mutate(original: Uint8Array, changes: Edits) {
  let result = Buffer.from(original);
  for (const { at, bytes } of changes) {
    if (bytes.length === 0 && changes.length === 1) result = result.subarray(0, at % result.length);
    else Buffer.from(bytes).copy(result, at % (result.length || 1));
  }
  return result;
}

/** A checksum stops most damage to an archive, so its entries are damaged before they are packed too. */
export function mutateEntry(archive: Uint8Array, index: number, changes: Edits) {
  const entries = Object.entries(unzipSync(archive));
  return buildZip(
    Object.fromEntries(
      entries.map(([name, content], i) => [name, i === index % entries.length ? mutate(content, changes) : content]),
    ),
  );
}

const ODD_NUMBERS = ['0', '-1', '0.000001', '65536', '2147483647', '-2147483648', '4294967295', '9'.repeat(40)];
const ODD_VALUES = ['null', '[]', '<<>>', '/Odd', '()', '<FEFFD8000000>', '<FFFFFFFF>', '[0 0 0 0]'];

export const oddValues = fc.array(
  fc.record({
    at: place,
    inStream: fc.noBias(fc.boolean()),
    value: fc.noBias(
      fc.oneof(
        fc.constantFrom(...ODD_NUMBERS),
        fc.constantFrom(...ODD_VALUES),
        fc.nat(40).map((number) => `${number} 0 R`),
      ),
    ),
  }),
  { minLength: 4, maxLength: 12 },
);

/** A way to replace each value inside an object. */
function slotsIn(object: PDFObject): ((value: PDFObject) => void)[] {
  if (object instanceof PDFRawStream) return slotsIn(object.dict);
  if (object instanceof PDFArray)
    return object.asArray().flatMap((item, i) => [(value) => object.set(i, value), ...slotsIn(item)]);
  if (object instanceof PDFDict)
    return object.entries().flatMap(([key, item]) => [(value) => object.set(key, value), ...slotsIn(item)]);
  return [];
}

/** A well-formed PDF with wrong values in its objects and its streams, which gets past the checks that stop most damage. */
export async function mutateValues(pdf: Uint8Array, changes: { at: number; inStream: boolean; value: string }[]) {
  const document = await PDFDocument.load(pdf, { updateMetadata: false });
  const { context } = document;
  const objects = context.enumerateIndirectObjects().map(([, object]) => object);
  const slots = objects.flatMap(slotsIn);
  const streams = objects.filter((object) => object instanceof PDFRawStream);
  for (const { at, value } of changes.filter(({ inStream }) => inStream)) {
    const stream = streams[at % streams.length];
    const text = Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
    const tokens = [...text.matchAll(/<\w+>|[\w.-]+/g)];
    const { 0: token = '', index = 0 } = tokens[(at >> 8) % tokens.length] ?? {};
    stream.dict.delete(PDFName.of('Filter'));
    stream.updateContents(Buffer.from(text.slice(0, index) + value + text.slice(index + token.length), 'latin1'));
  }
  for (const { at, value } of changes.filter(({ inStream }) => !inStream))
    slots[at % slots.length](PDFObjectParser.forBytes(Buffer.from(`${value} `), context).parseObject());
  return PDFWriter.forContext(context, Number.POSITIVE_INFINITY).serializeToBuffer();
}

import {
  type PDFContext,
  type PDFDict,
  PDFHexString,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFObjectParser,
  PDFRawStream,
  PDFString,
} from '@cantoo/pdf-lib';
import type { Decrypt } from './decryption.ts';

export type Resolve = (object: PDFObject | undefined) => PDFObject | undefined;

const keyword = (word: string): number[] => [...Buffer.from(word)];
const OBJ = keyword('obj');
const STREAM = keyword('stream');
const END_STREAM = keyword('endstream');
const CARRIAGE_RETURN = keyword('\r');
const LINE_FEED = keyword('\n');

/** pdf-lib's parser, set to read single objects by their offset. Streams stay views of the file. */
export class ObjectParser extends PDFObjectParser {
  readonly #file: Buffer;
  readonly #resolve: Resolve;
  readonly #decrypt: Decrypt | undefined;

  constructor(file: Buffer, context: PDFContext, resolve: Resolve, decrypt?: Decrypt) {
    // pdf-lib does not export its byte stream, so one is borrowed.
    super((PDFObjectParser.forBytes(file, context) as ObjectParser).bytes, context);
    this.#file = file;
    this.#resolve = resolve;
    this.#decrypt = decrypt;
  }

  valueAt(offset: number): PDFObject {
    this.bytes.moveTo(offset);
    return this.parseObject();
  }

  /** The value of the `12 0 obj` that starts at the offset. */
  objectAt(offset: number, expectedNumber?: number): PDFObject {
    this.bytes.moveTo(offset);
    const number = this.#integer();
    this.#integer();
    if (!this.matchKeyword(OBJ) || number !== (expectedNumber ?? number)) {
      throw new Error(`The cross-reference table is wrong about offset ${offset}.`);
    }
    return this.parseObject();
  }

  /** pdf-lib searches byte by byte for the end of a stream whose length is a reference, and can stop short of it. */
  protected override parseDictOrStream(): PDFDict | PDFRawStream {
    const dict = this.parseDict();
    this.skipWhitespaceAndComments();
    if (!this.matchKeyword(STREAM)) return dict;
    this.matchKeyword(CARRIAGE_RETURN);
    this.matchKeyword(LINE_FEED);
    const start = this.bytes.offset();
    const length = this.#resolve(dict.get(PDFName.Length));
    const end = start + (length instanceof PDFNumber ? length.asNumber() : 0);
    this.bytes.moveTo(end);
    this.skipWhitespace();
    if (!this.matchKeyword(END_STREAM)) throw new Error(`The stream at offset ${start} states a wrong length.`);
    const data = this.#file.subarray(start, end);
    return PDFRawStream.of(dict, this.#decrypt?.(data) ?? data);
  }

  protected override parseString(): PDFString {
    const string = super.parseString();
    if (!this.#decrypt) return string;
    const text = this.#decrypt(string.asBytes()).toString('latin1');
    return PDFString.of(text.replace(/[\\()]/g, '\\$&').replaceAll('\r', '\\r'));
  }

  protected override parseHexString(): PDFHexString {
    const string = super.parseHexString();
    return this.#decrypt ? PDFHexString.of(this.#decrypt(string.asBytes()).toString('hex')) : string;
  }

  #integer(): number {
    this.skipWhitespaceAndComments();
    const value = this.parseRawInt();
    this.skipWhitespaceAndComments();
    return value;
  }
}

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const ZIP_DIRECTORY_ENTRY = 0x02014b50;
const ZIP_NAME_OFFSET = 46;
const DIRECTORY_ENTRY_SIZE = 128;
const MAX_CONTROL_SHARE = 0.02;

export const headOf = (bytes: Uint8Array, length = 1024): string =>
  Buffer.from(bytes.subarray(0, length)).toString('latin1');

export const isCompoundFile = (bytes: Uint8Array): boolean => COMPOUND_FILE.equals(bytes.subarray(0, 8));

/** Whether the bytes are a ZIP archive whose directory lists a name that starts so. */
export function zipLists(bytes: Buffer, name: string): boolean {
  if (headOf(bytes, 2) !== 'PK') return false;
  for (let at = bytes.lastIndexOf(name); at >= ZIP_NAME_OFFSET; at = bytes.lastIndexOf(name, at - 1)) {
    if (bytes.readUInt32LE(at - ZIP_NAME_OFFSET) === ZIP_DIRECTORY_ENTRY) return true;
  }
  return false;
}

/** Whether the bytes are a compound file, the container of Office 97, that lists a stream of this name. */
export function compoundFileLists(bytes: Buffer, name: string): boolean {
  if (!isCompoundFile(bytes)) return false;
  const entry = Buffer.from(`${name}\0`, 'utf16le');
  for (let at = bytes.indexOf(entry); at >= 0; at = bytes.indexOf(entry, at + 1)) {
    if (at % DIRECTORY_ENTRY_SIZE === 0) return true;
  }
  return false;
}

/** An Office Open XML package with a part of this name, or a locked one, which does not say what it holds. */
export const isOfficePackage = (bytes: Buffer, part: string): boolean =>
  zipLists(bytes, part) || compoundFileLists(bytes, 'EncryptedPackage');

/** MHTML: a page and its pictures in one MIME message, which wikis export as `.doc`. */
export const isWebArchive = (bytes: Uint8Array): boolean => /^[\w-]+: .*multipart\/related/is.test(headOf(bytes));

/** Text has few control codes, unless its byte order mark says that it is UTF-16. */
export function isText(bytes: Buffer): boolean {
  const head = headOf(bytes, 4096);
  if (/^(\xff\xfe(?!\0\0)|\xfe\xff)/.test(head)) return true;
  if (/^(%PDF-|\{\\rtf)/.test(head) || head.startsWith('PK\x03\x04')) return false;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file
  return (head.match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0) < MAX_CONTROL_SHARE * head.length;
}

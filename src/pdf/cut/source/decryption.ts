import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { PDFHexString, type PDFObject, PDFString } from '@cantoo/pdf-lib';
import type { PdfObjects } from './pdf-objects.ts';

export type Decrypt = (data: Uint8Array) => Buffer;

const BLOCK = 16;
const HASHES = ['sha256', 'sha384', 'sha512'] as const;
const MIN_ROUNDS = 64;

/**
 * Decrypts the strings and streams of a file under AES-256 with an empty password, which is how publishers forbid
 * copying today. It throws for any other lock, which is left to PDFium at several times the cost.
 */
export function decryptionOf(encrypt: PDFObject, objects: PdfObjects): Decrypt {
  const bytesOf = (key: string): Buffer => {
    const value = objects.get(encrypt, key);
    return Buffer.from(value instanceof PDFString || value instanceof PDFHexString ? value.asBytes() : []);
  };
  const methodFor = (key: string): string | undefined =>
    objects.name(objects.get(objects.get(encrypt, 'CF'), objects.name(encrypt, key) ?? ''), 'CFM');
  const hash = objects.number(encrypt, 'R') === 5 ? sha256 : hardenedHash;

  const user = bytesOf('U');
  const [passwordHash, passwordSalt, keySalt] = [user.subarray(0, 32), user.subarray(32, 40), user.subarray(40, 48)];
  const isAes256 = methodFor('StmF') === 'AESV3' && methodFor('StrF') === 'AESV3';
  if (!isAes256 || !hash(passwordSalt).equals(passwordHash)) {
    throw new Error('The file is not under AES-256 with an empty password.');
  }
  const key = createDecipheriv('aes-256-cbc', hash(keySalt), Buffer.alloc(BLOCK))
    .setAutoPadding(false)
    .update(bytesOf('UE'));

  return (data) => {
    if (data.length === 0) return Buffer.alloc(0);
    const decipher = createDecipheriv('aes-256-cbc', key, data.subarray(0, BLOCK));
    return Buffer.concat([decipher.update(data.subarray(BLOCK)), decipher.final()]);
  };
}

const sha256 = (salt: Buffer): Buffer => createHash('sha256').update(salt).digest();

/** Algorithm 2.B of ISO 32000-2, for the empty user password. */
function hardenedHash(salt: Buffer): Buffer {
  let key = sha256(salt);
  for (let round = 0, last = 0; round < MIN_ROUNDS || last > round - 32; round++) {
    const cipher = createCipheriv('aes-128-cbc', key.subarray(0, BLOCK), key.subarray(BLOCK, 2 * BLOCK));
    const data = cipher.update(Buffer.alloc(64 * key.length, key));
    const sum = data.subarray(0, BLOCK).reduce((total, byte) => total + byte, 0);
    key = createHash(HASHES[sum % HASHES.length] as string)
      .update(data)
      .digest();
    last = data.at(-1) ?? 0;
  }
  return key.subarray(0, 32);
}

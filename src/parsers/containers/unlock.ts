import { FascicleError } from '../../document/fascicle-error.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { isCompoundFile } from '../signatures.ts';
import { openCompoundFile } from './compound-file.ts';

/** Office locks a file that is only protected against changes with one of these, and opens it without asking. */
const BUILT_IN_PASSWORDS = ['VelvetSweatshop', '/01Hannes Ruescher/01'];

/** The bytes of a locked Office file, old or new, without the lock. */
export async function unlock({ bytes, password }: ParseInput): Promise<Buffer> {
  const { default: officeCrypto } = await import('officecrypto-tool');
  const sound = await rewritten(bytes);
  for (const candidate of password ? [password, ...BUILT_IN_PASSWORDS] : BUILT_IN_PASSWORDS) {
    try {
      return Buffer.from(await officeCrypto.decrypt(Buffer.from(sound), { password: candidate }));
    } catch (cause) {
      if (cause instanceof Error && cause.message === 'The password is incorrect') continue;
      const message =
        'The file is locked with a password, and the lock is damaged or of a kind that cannot be opened here.';
      throw new FascicleError('UNREADABLE_FILE', `${message} Save it without one.`, { cause });
    }
  }
  const message = password ? 'The password does not open this file.' : 'The file is locked. Send its password with it.';
  throw new FascicleError('PASSWORD_REQUIRED', message);
}

/** The library reads with `cfb`, which a damaged directory would keep busy for ever, so it gets one written afresh. */
async function rewritten(bytes: Uint8Array): Promise<Uint8Array> {
  const { default: CFB } = await import('cfb');
  const copy = CFB.utils.cfb_new();
  for (const { path, classId, read } of openCompoundFile(bytes).entries) {
    CFB.utils.cfb_add(copy, path, read(), { unsafe: true }).clsid = classId;
  }
  return CFB.write(copy, { type: 'buffer' });
}

/** The ZIP archive of a package. Office keeps a locked one inside a compound file. */
export const packageBytes = async (input: ParseInput): Promise<Uint8Array> =>
  isCompoundFile(input.bytes) ? unlock(input) : input.bytes;

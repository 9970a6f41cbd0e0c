import { unreachable } from './request.ts';
import { authorization } from './session.ts';

const SAVING_MS = 60_000;

/** A link cannot carry the key, so an export is fetched and then saved. */
export async function download(path: string, name: string): Promise<void> {
  const response = await fetch(path, { headers: authorization() }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw new Error((await response.json()).detail);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

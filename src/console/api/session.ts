import { createKeptStore, createStore } from '../ui/store.ts';

/** The API key. It leaves the browser only in a header, or in a WebSocket's first message. */
export const apiKey = createKeptStore('fascicle.key');

/** Why the sign-in form is shown, where there is more to say than that nobody is signed in. */
export const signInNotice = createStore<string | null>(null);

export const authorization = (key = apiKey.get()): { authorization: string } => ({ authorization: `Bearer ${key}` });

const codeInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get('sign-in');

/** Trades the code in the link that the service printed for a key, and takes it out of the address bar. */
export async function followSignInLink(): Promise<void> {
  // A link pasted into an open console changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => codeInAddress() && location.reload());
  const code = codeInAddress();
  if (!code) return;
  history.replaceState(null, '', '/');
  try {
    const response = await fetch('/sign-in', { method: 'POST', headers: authorization(code) });
    const { key, detail } = (await response.json()) as { key?: string; detail: string };
    if (key) apiKey.set(key);
    else signInNotice.set(detail);
  } catch {
    signInNotice.set('The service cannot be reached. Open the link again once it runs.');
  }
}

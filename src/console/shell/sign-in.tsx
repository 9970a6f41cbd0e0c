import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { request } from '../api/request.ts';
import { apiKey, signInNotice } from '../api/session.ts';
import { SessionDocument } from '../generated/operations.ts';
import { Button } from '../ui/button.tsx';
import { Input } from '../ui/fields.tsx';
import { valuesOf } from '../ui/form-values.ts';
import { Notice } from '../ui/notice.tsx';
import { useStore } from '../ui/store.ts';
import logo from './logo.svg';

async function signIn(key: string): Promise<void> {
  if (/[^ -~]/.test(key)) throw new Error('A key has only Latin letters, digits and signs. Paste it again.');
  await request(SessionDocument, {}, { key });
  signInNotice.set(null);
  apiKey.set(key);
}

export function SignIn(): ReactElement {
  const { mutate, error, isPending } = useMutation({ mutationFn: signIn });
  const notice = useStore(signInNotice);
  const problem = error?.message ?? notice;
  return (
    <main className="sign-in">
      <form
        className="card stack"
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          mutate(valuesOf(event.currentTarget).text('key'));
        }}
      >
        <img src={logo} alt="" />
        <h1>Sign in to Fascicle</h1>
        <p className="muted">Open the link that the service printed when it started, or paste a key.</p>
        <Input
          label="API key"
          name="key"
          type="password"
          hint="It is kept in this browser until you sign out."
          required
        />
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Button type="submit" variant="primary" disabled={isPending}>
          Sign in
        </Button>
      </form>
    </main>
  );
}

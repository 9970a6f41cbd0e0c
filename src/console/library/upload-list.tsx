import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { hasCode } from '../api/request.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { Meter } from '../ui/meter.tsx';
import { useStore } from '../ui/store.ts';
import { percent } from '../ui/words.ts';
import { dismiss, send, type Upload, uploads } from './uploads.ts';

const FAULTS_OF_THE_FILE = ['UNREADABLE_FILE', 'UNSUPPORTED_FORMAT'];

function Unlock({ upload }: { upload: Upload }): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>Enter password</Button>
      {asking && (
        <FormDialog
          title="Unlock this file"
          submit="Unlock"
          onClose={() => setAsking(false)}
          onSubmit={(form) => void send(upload, form.all('password')[0])}
        >
          <Input
            label="Password"
            name="password"
            type="password"
            hint="The file is stored unlocked. The password is not kept."
            required
          />
        </FormDialog>
      )}
    </>
  );
}

function Progress({ upload }: { upload: Upload }): ReactElement {
  const { state } = upload;
  const close = <IconButton icon={X} label="Dismiss" onClick={() => dismiss(upload)} />;
  switch (state.kind) {
    case 'waiting':
      return <Badge tone="plain" label="Waiting" />;
    case 'sending':
      return (
        <>
          <Badge tone="busy" label={state.share < 1 ? `Uploading ${percent(state.share)}` : 'Opening'} />
          <Meter shares={{ busy: state.share }} />
        </>
      );
    case 'duplicate':
      return (
        <>
          <Link to={`/library/${state.referenceId}`}>Already in the library</Link>
          {close}
        </>
      );
    case 'failed':
      return (
        <>
          <span className="upload-error" role="alert">
            {state.error.message}
          </span>
          {hasCode(state.error, 'PASSWORD_REQUIRED') ? (
            <Unlock upload={upload} />
          ) : (
            !FAULTS_OF_THE_FILE.some((code) => hasCode(state.error, code)) && (
              <Button onClick={() => send(upload)}>Retry</Button>
            )
          )}
          {close}
        </>
      );
  }
}

export function UploadList(): ReactNode {
  const all = useStore(uploads);
  if (all.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul className="uploads" aria-label="Uploads" tabIndex={0}>
      {all.map((upload) => (
        <li key={upload.id} className="row">
          <span className="grow clip">
            <bdi>{upload.file.name}</bdi>
          </span>
          <Progress upload={upload} />
        </li>
      ))}
    </ul>
  );
}

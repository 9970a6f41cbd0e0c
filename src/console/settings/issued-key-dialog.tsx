import { Check, Copy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';

export function IssuedKeyDialog({ issued, onClose }: { issued: string; onClose(): void }): ReactElement {
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(issued).then(() => setCopied(true));
  return (
    <Dialog title="Copy the key now" onClose={onClose}>
      <div className="dialog-body">
        <Input label="Key" value={issued} readOnly hint="It is shown only this once." />
      </div>
      <div className="dialog-foot">
        {/* Browsers offer the clipboard only over HTTPS or on loopback. */}
        {isSecureContext && (
          <Button icon={copied ? Check : Copy} onClick={copy}>
            {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

import { BookOpen, Files, LibraryBig } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../api/use-action.ts';
import { useRole } from '../api/viewer.ts';
import { setUpSamplePacket } from '../setup/sample-setup.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';
import { addFiles, type Treatment } from './uploads.ts';

async function addSample(name: string, treatment: Treatment): Promise<string | null | undefined> {
  const response = await fetch(`/samples/${name}`);
  if (!response.ok) throw new Error('This installation has no samples.');
  const [id] = await addFiles([new File([await response.blob()], name)], treatment);
  return id;
}

export function Welcome(): ReactElement {
  const { mutate, isPending } = useAction();
  const navigate = useNavigate();
  const admin = useRole('ADMIN');
  const open = (name: string, prepare: () => Promise<Treatment>): void =>
    mutate(async () => {
      const id = await addSample(name, await prepare());
      if (id) await navigate(`/library/${id}`);
    });

  if (!admin) {
    return (
      <Empty icon={LibraryBig} title="The library is empty">
        Files appear here once an admin adds them.
      </Empty>
    );
  }
  return (
    <Empty
      icon={LibraryBig}
      title="Drop your books here"
      actions={
        <>
          <Button
            icon={BookOpen}
            disabled={isPending}
            onClick={() => open('textbook.pdf', async () => ({ packet: false }))}
          >
            Try the sample book
          </Button>
          <Button
            icon={Files}
            disabled={isPending}
            onClick={() => open('packet.pdf', async () => ({ packet: true, splitterId: await setUpSamplePacket() }))}
          >
            Try the sample packet
          </Button>
        </>
      }
    >
      One file or fifty: PDF, Word, EPUB, HTML or Markdown. Each is cut into its chapters, and you check only the cuts
      that are in doubt.
    </Empty>
  );
}

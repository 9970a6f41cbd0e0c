import { Upload } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { useSplitters } from '../setup/use-setup.ts';
import { Button } from '../ui/button.tsx';
import { BareSelect } from '../ui/fields.tsx';
import { DropZone } from './drop-zone.tsx';
import { addFiles, type Treatment } from './uploads.ts';

/** The button that adds files, what they are added as, and the drop zone. */
export function AddFiles(): ReactElement {
  const splitters = useSplitters().data ?? [];
  const treatments: readonly (readonly [string, Treatment])[] = [
    ['Split as books', { packet: false }],
    ['Preview first', null],
    ['Split as packets', { packet: true }],
    ...splitters.map(
      ({ id, name, latestVersion: { kind, sectionTypes } }) =>
        [`Split with ${name}`, { packet: kind === 'LOGICAL' || sectionTypes.length > 0, splitterId: id }] as const,
    ),
  ];
  const [chosen, setChosen] = useState(0);
  const [label, treatment] = treatments[chosen] ?? ['', null];
  const input = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();

  async function add(files: File[]): Promise<void> {
    const [id, ...others] = await addFiles(files, treatment);
    // Not if the person has gone elsewhere meanwhile.
    if (!treatment && id && others.length === 0 && input.current) await navigate(`/library/${id}/preview`);
  }

  return (
    <>
      <BareSelect
        label="What to do with new files"
        choices={treatments.map(([text], index) => [String(index), text])}
        value={chosen}
        onChange={({ target }) => setChosen(Number(target.value))}
      />
      <Button variant="primary" icon={Upload} onClick={() => input.current?.click()}>
        Add files
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <DropZone label={`Drop to add · ${label}`} onFiles={add} />
    </>
  );
}

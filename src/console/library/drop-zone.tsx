import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes files that are dropped anywhere in the window. */
export function DropZone({ label, onFiles }: { label: string; onFiles(files: File[]): void }): ReactNode {
  const [over, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') onFiles([...(event.dataTransfer?.files ?? [])]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className="drop-zone">
        <Upload className="empty-icon" />
        <h2>{label}</h2>
      </div>
    )
  );
}

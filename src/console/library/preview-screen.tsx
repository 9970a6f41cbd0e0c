import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useApi } from '../api/use-api.ts';
import { BookPreview } from '../book/book-preview.tsx';
import { ReferenceDocument } from '../generated/operations.ts';
import { PacketPreview } from '../packets/packet-preview.tsx';
import { Loaded } from '../ui/states.tsx';

/** How a file would be cut, before anything is stored. */
export function PreviewScreen(): ReactElement {
  const { id = '', kind } = useParams();
  const Preview = kind === 'packet' ? PacketPreview : BookPreview;
  return (
    <Loaded query={useApi(ReferenceDocument, { id })}>
      {({ reference }) => <Preview key={id} reference={reference} />}
    </Loaded>
  );
}

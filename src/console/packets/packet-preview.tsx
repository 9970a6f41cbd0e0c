import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { READ_ONCE } from '../api/query-client.ts';
import { request } from '../api/request.ts';
import { PreviewPacketDocument, type ReferenceFragment, SplitPacketDocument } from '../generated/operations.ts';
import { PreviewFrame } from '../library/preview-frame.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { usePacketSplitters } from '../setup/use-setup.ts';
import { BareSelect } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { ProposedSections } from './proposed-sections.tsx';

export function PacketPreview({ reference }: { reference: ReferenceFragment }): ReactElement {
  const { values, set } = useAddressState('splitter');
  const input = { referenceId: reference.id, splitterId: values.splitter || null };
  const preview = useQuery({
    queryKey: ['packet preview', input],
    queryFn: ({ signal }) => request(PreviewPacketDocument, { input }, { signal }),
    ...READ_ONCE,
  });
  const splitters = usePacketSplitters();
  const pdf = usePdf(reference.fileUrl);
  return (
    <PreviewFrame
      reference={reference}
      kind="packet"
      note="Nothing is extracted until you commit."
      commit={preview.data && (() => request(SplitPacketDocument, { input: { ...input, keepCorrections: false } }))}
      tools={
        <BareSelect
          label="Splitter"
          choices={splitters}
          value={values.splitter}
          onChange={({ target }) => set({ splitter: target.value })}
        />
      }
    >
      <Loaded query={preview} label="Looking for the documents">
        {({ previewPacket: packet }) => (
          <>
            {packet.unreadPages.length > 0 && (
              <Notice tone="warn">Pages that could not be read: {packet.unreadPages.join(', ')}</Notice>
            )}
            <ProposedSections key={values.splitter} packet={packet} pdf={pdf} />
          </>
        )}
      </Loaded>
    </PreviewFrame>
  );
}

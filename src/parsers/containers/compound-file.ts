import CFB from 'cfb';

/** The streams at the root of a compound file, by name in any case. */
export interface CompoundFile {
  stream(name: string): Buffer | undefined;
}

export function openCompoundFile(bytes: Uint8Array): CompoundFile {
  const container = CFB.read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), { type: 'buffer' });
  return {
    stream(name) {
      // Without the slash, a stream of an embedded document would match too.
      const entry = CFB.find(container, `/${name}`);
      if (!entry) return undefined;
      const content = Buffer.from(entry.content ?? []);
      if (content.length < entry.size) throw new Error(`The stream ${name} is cut short`);
      return content;
    },
  };
}

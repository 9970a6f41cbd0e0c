import { type Block, type ErrorCode, FascicleError, parse, split } from 'fascicle';

export async function lessonsOf(book: Uint8Array): Promise<{ title: string; markdown: string }[]> {
  const { chapters } = await split(book, { language: 'en', content: true });
  return chapters.filter(({ type }) => type === 'LESSON');
}

export async function wordsOf(file: Uint8Array): Promise<string> {
  const textsOf = (block: Block): string[] => ('inlines' in block ? block.inlines.map(({ text }) => text) : []);
  return (await parse(file)).blocks.flatMap(textsOf).join(' ');
}

export async function refusalOf(book: Uint8Array): Promise<ErrorCode | undefined> {
  // @ts-expect-error: the options are typed.
  const error: unknown = await split(book, { depth: 'PAGE' }).catch((thrown: unknown) => thrown);
  return error instanceof FascicleError ? error.code : undefined;
}

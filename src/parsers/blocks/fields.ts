import { checkLimit } from '../limits.ts';

/** Where a field's instruction links to, if it leads out of the document. */
export function linkOfField(instruction: string): string | undefined {
  const [, quoted, bare] = /^\s*HYPERLINK\s+(?:\\[hmn]\s+)*(?:"([^"]+)"|([^\s\\"]+))/i.exec(instruction) ?? [];
  const anchor = /\\l\s+"([^"]+)"/.exec(instruction)?.[1];
  const target = quoted ?? bare;
  return target && anchor ? `${target}#${anchor}` : target;
}

/** Word's fields: each an instruction, which is not shown, then its result. They nest, and run across paragraphs. */
export class Fields {
  readonly #open: { instruction: string; inResult: boolean; link?: string | undefined }[] = [];

  get inInstruction(): boolean {
    return this.#open.some(({ inResult }) => !inResult);
  }

  get link(): string | undefined {
    return this.#open.findLast(({ link }) => link)?.link;
  }

  begin(): void {
    checkLimit('nesting', this.#open.push({ instruction: '', inResult: false }));
  }

  instruct(text: string): void {
    const field = this.#open.at(-1);
    if (field) field.instruction += text;
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (field && !field.inResult) Object.assign(field, { inResult: true, link: linkOfField(field.instruction) });
  }

  end(): void {
    this.#open.pop();
  }
}

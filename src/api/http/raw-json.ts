/** JSON that is written already, and goes into an answer as it is. */
export class RawJson {
  readonly text: string | Uint8Array;

  constructor(text: string | Uint8Array) {
    this.text = text;
  }
}

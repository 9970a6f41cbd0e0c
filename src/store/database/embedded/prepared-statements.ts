import { LRUCache } from 'lru-cache';
import { bodyOf, encode, FROM_CLIENT, tagOf } from './wire.ts';

const KEPT_STATEMENTS = 300;

/** Marks a statement whose best plan depends on its parameters. */
export const PLAN_EACH_TIME = '/* plan each time */';

/**
 * Parsing and planning are most of what a statement costs the embedded database. Clients cannot prepare their own, since
 * they share one session, where the names would collide. So their unnamed statements are given names here.
 */
export class PreparedStatements {
  readonly #closes: Uint8Array[] = [];
  readonly #names = new LRUCache<string, string>({
    max: KEPT_STATEMENTS,
    dispose: (name) => this.#closes.push(encode(FROM_CLIENT.close, `S${name}\0`)),
  });
  #count = 0;
  #last: string | null = null;

  /** The same request, by the name of its statement. It must be the next that the session runs. */
  rewrite(request: readonly Uint8Array[]): readonly Uint8Array[] {
    const [parse, bind, ...rest] = request;
    this.#last = null;
    if (!parse || !bind || tagOf(parse) !== FROM_CLIENT.parse || tagOf(bind) !== FROM_CLIENT.bind) return request;
    const isNamed = bodyOf(parse)[0] !== 0;
    if (isNamed || bodyOf(parse).includes(PLAN_EACH_TIME)) return request;

    // A Parse starts with the statement's name, and a Bind with the portal's and then the statement's. All are empty.
    this.#last = bodyOf(parse).toString('latin1');
    let name = this.#names.get(this.#last);
    const preparation: Uint8Array[] = [];
    if (!name) {
      name = `s${this.#count++}`;
      this.#names.set(this.#last, name);
      preparation.push(...this.#closes.splice(0), encode(FROM_CLIENT.parse, name, bodyOf(parse)));
    }
    return [...preparation, encode(FROM_CLIENT.bind, `\0${name}`, bodyOf(bind).subarray(1)), ...rest];
  }

  /** After an error the statement may not exist, or may no longer fit its tables. */
  forgetLast(): void {
    if (this.#last) this.#names.delete(this.#last);
  }
}

import { checkLimit } from '../limits.ts';

/** Looks up styles that are based on others. Each is resolved once, and one that is its own ancestor ends the chain. */
export function inherited<Id, Style>(
  resolve: (id: Id, styleOf: (id: Id) => Style | undefined) => Style,
): (id: Id) => Style | undefined {
  const resolved = new Map<Id, Style | undefined>();
  let depth = 0;
  return function styleOf(id) {
    if (!resolved.has(id)) {
      checkLimit('nesting', ++depth);
      resolved.set(id, undefined);
      resolved.set(id, resolve(id, styleOf));
      depth--;
    }
    return resolved.get(id);
  };
}

import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';

const SETTLE_MS = 200;

type Params<Name extends string> = Readonly<Record<Name, string>>;

interface AddressState<Name extends string> {
  /** As typed. */
  readonly values: Params<Name>;
  /** As the address has them, once typing has paused. */
  readonly settled: Params<Name>;
  set(changes: Partial<Params<Name>>): void;
}

/** A screen's state, kept in the address so that it survives a reload and can be shared. */
export function useAddressState<Name extends string>(...names: Name[]): AddressState<Name> {
  const [params, setParams] = useSearchParams();
  const settled = Object.fromEntries(names.map((name) => [name, params.get(name) ?? ''])) as Params<Name>;
  const [pending, setPending] = useState<Partial<Params<Name>> | null>(null);
  const values = { ...settled, ...pending };
  if (pending && names.every((name) => values[name] === settled[name])) setPending(null);

  const write = useEffectEvent(() =>
    setParams(
      Object.entries<string>(values).filter(([, value]) => value),
      { replace: true },
    ),
  );
  useEffect(() => {
    const timer = setTimeout(() => pending && write(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [pending]);

  const set = useCallback((changes: Partial<Params<Name>>) => setPending((before) => ({ ...before, ...changes })), []);
  return { values, settled, set };
}

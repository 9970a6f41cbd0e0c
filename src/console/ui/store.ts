import { useSyncExternalStore } from 'react';

/** State that outlives a screen. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store that the browser keeps, and shares between its tabs. */
export function createKeptStore(name: string): Store<string | null> {
  const store = createStore(localStorage.getItem(name));
  store.subscribe(() => {
    const value = store.get();
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
  });
  addEventListener('storage', ({ key, newValue }) => key === name && store.set(newValue));
  return store;
}

export const useStore = <T>(store: Store<T>): T => useSyncExternalStore(store.subscribe, store.get);

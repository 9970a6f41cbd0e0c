import { useLayoutEffect } from 'react';
import { createKeptStore, createStore, useStore } from '../ui/store.ts';

/** "light" or "dark"; null follows the system. */
export const chosenTheme = createKeptStore('fascicle.theme');

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = createStore(prefersDark.matches);
prefersDark.addEventListener('change', ({ matches }) => systemIsDark.set(matches));

/** The theme in force, which it also applies to the page. */
export function useTheme(): 'light' | 'dark' {
  const [chosen, dark] = [useStore(chosenTheme), useStore(systemIsDark)];
  const theme = (chosen ? chosen === 'dark' : dark) ? 'dark' : 'light';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return theme;
}

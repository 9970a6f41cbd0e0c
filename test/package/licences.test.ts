import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const PERMISSIVE = /^(MIT|MIT-0|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|PSF-2\.0|Python-2\.0)$/;

/** What the console bundles is among the development dependencies, so each of these is let through by name. */
const EXCEPTIONS = [
  // Fonts, whose licence binds only the fonts.
  [/^@fontsource-variable\//, 'OFL-1.1'],
  [/^dejavu-fonts-ttf$/, 'SEE LICENSE IN README.md AND LICENSE'],
  // Tools and their data. They run in builds and tests, and nothing of them is shipped.
  [/^(axe-core|lightningcss.*)$/, 'MPL-2.0'],
  [/^caniuse-lite$/, 'CC-BY-4.0'],
] as const;

it('no dependency that is installed with the package or bundled in it is copyleft', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const others = Object.entries<{ license?: string; dev?: boolean }>(packages).flatMap(([path, { license, dev }]) => {
    const name = path.replace(/.*node_modules\//, '');
    const choices = license?.replace(/[()]/g, '').split(' OR ') ?? [];
    const isExcepted = dev && EXCEPTIONS.some(([names, its]) => names.test(name) && license === its);
    return isExcepted || choices.some((choice) => PERMISSIVE.test(choice)) ? [] : [`${name}: ${license}`];
  });
  expect(Object.keys(packages).length).toBeGreaterThan(100);
  expect(others).toEqual([]);
});

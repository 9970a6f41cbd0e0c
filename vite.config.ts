import { cpSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

const OUT = `${import.meta.dirname}/dist/console`;

/** What pdf.js fetches by name while it draws. */
const PDFJS_FOLDERS = ['cmaps', 'iccs', 'standard_fonts', 'wasm'];

const copyPdfjsData: Plugin = {
  name: 'copy-pdfjs-data',
  writeBundle() {
    for (const folder of PDFJS_FOLDERS) {
      cpSync(`${import.meta.dirname}/node_modules/pdfjs-dist/${folder}`, `${OUT}/${folder}`, { recursive: true });
    }
  },
};

/** Builds the console. The server is built by tsc, and serves this folder as it is. */
export default defineConfig({
  root: 'src/console',
  base: '/console/',
  logLevel: 'warn',
  plugins: [copyPdfjsData],
  // GraphiQL embeds fonts, which the content security policy would refuse. It is given the console's own.
  css: {
    postcss: {
      plugins: [
        {
          postcssPlugin: 'drop-embedded-fonts',
          AtRule: { 'font-face': (rule) => void (rule.toString().includes('data:') && rule.remove()) },
        },
      ],
    },
  },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    // "use client" in a library means nothing without server components.
    rolldownOptions: {
      onLog: (level, log, report) => void (log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log)),
    },
    license: { fileName: 'licenses.md' },
  },
});

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Exchange, Route } from '../http/route.ts';

const PACKAGE = new URL('../../../', import.meta.url);

/** Nothing inline and nothing from another host. pdf.js decodes some images with WebAssembly. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const NOT_BUILT = 'The console is not built. Run `npm run build:console`.';

/** Sends a file from a folder of the package. `send` keeps the path inside that folder. */
function sendFrom({ request, response }: Exchange, folder: string, path: string): Promise<void> {
  response.setHeader('content-security-policy', POLICY);
  response.setHeader('referrer-policy', 'no-referrer');
  const root = fileURLToPath(new URL(folder, PACKAGE));
  // Vite names each file in assets/ for its content.
  const caching = path.startsWith('assets/') && { maxAge: '1y', immutable: true };
  return new Promise((resolve, reject) => {
    const missing = (): void =>
      reject(new FascicleError('NOT_FOUND', existsSync(root) ? 'There is no such file.' : NOT_BUILT));
    response.once('close', resolve);
    send(request, path, { root, index: false, acceptRanges: false, ...caching })
      .on('error', missing)
      .on('directory', missing)
      .pipe(response);
  });
}

const publicFile = (path: string, folder: string, fileOf: (params: Exchange['params']) => string): Route => ({
  method: 'GET',
  path,
  access: 'PUBLIC',
  handle: (exchange: Exchange) => sendFrom(exchange, folder, fileOf(exchange.params)),
});

/** These hold no data of any project: the console reads that through the API, with its user's key. */
export const CONSOLE_ROUTES: readonly Route[] = [
  publicFile('/', 'dist/console/', () => 'index.html'),
  publicFile('/console/:folder/:file', 'dist/console/', ({ folder, file }) => `${folder}/${file}`),
  publicFile('/samples/:name.pdf', 'samples/', ({ name }) => `${name}.pdf`),
];

/** The built site over HTTP: compressed, cached as far as is safe, and under a strict content security policy. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';
import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Nothing here upgrades to HTTPS, as a home network has none. */
const POLICY = [
  "default-src 'none'",
  // The bots' arithmetic is WebAssembly. This allows that alone, and no `eval` of scripts.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Nearly as small as the slowest setting, and quick enough to do for each request. */
const BROTLI_QUALITY = 8;

/**
 * The page itself says that its server has open tables, which spares every first screen a request. The service worker
 * keeps the page under a revision, so that changes too, and a browser takes the marked page for a new version.
 */
const PAGE_MARK = { file: 'index.html', type: 'text/html', after: '<html', mark: ' data-open-tables' };
const OPEN_TABLE_MARKS = {
  '/': PAGE_MARK,
  '/index.html': PAGE_MARK,
  '/sw.js': { file: 'sw.js', type: 'text/javascript', after: 'url:"index.html",revision:"', mark: 'open-' },
};

export async function serveSite(app: FastifyInstance, root: string, hasOpenTables = false): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`there is no built site in ${root}: "npm run build" makes it`);
  }

  function setHeaders(response: { setHeader(name: string, value: string): unknown }, path: string): void {
    // Files under assets/ carry a hash of their content in their names. The rest must be checked at each visit.
    const isHashed = relative(root, path).startsWith(`assets${sep}`);
    response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    // Firefox holds a drawing to its own policy, which would strip it of its colours.
    if (extname(path) !== '.svg') response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'no-referrer');
  }

  await app.register(compress, {
    encodings: ['br', 'gzip'],
    globalDecompression: false,
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } },
  });
  await app.register(files, { root, cacheControl: false, dotfiles: 'ignore', setHeaders });
  if (!hasOpenTables) return;
  for (const [route, { file, type, after, mark }] of Object.entries(OPEN_TABLE_MARKS)) {
    app.get(route, async (_, reply) => {
      const path = join(root, file);
      const text = await readFile(path, 'utf8');
      setHeaders(reply.raw, path);
      return reply.type(`${type}; charset=utf-8`).send(text.replace(after, after + mark));
    });
  }
}

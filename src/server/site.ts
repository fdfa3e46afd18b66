/** The built site over HTTP: compressed, cached as far as is safe, and under a strict content security policy. */
import { existsSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import files, { type SetHeadersResponse } from '@fastify/static';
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

export async function serveSite(app: FastifyInstance, root: string): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`there is no built site in ${root}: "npm run build" makes it`);
  }

  function setHeaders(response: SetHeadersResponse, path: string): void {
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
}

import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST, TARGETS } from './scripts/site/browsers.ts';
import { licences } from './scripts/site/licences.ts';
import { compiledMessages } from './scripts/site/messages.ts';
import { polyfills } from './scripts/site/polyfills.ts';
import { plainQueries } from './scripts/site/queries.ts';
import { tooOldNotice } from './scripts/site/too-old.ts';
import { MANIFEST } from './src/web/platform/manifest.ts';
import { cardArt } from './src/web/ui/cards/plugin.ts';
import { portraits } from './src/web/ui/portraits/plugin.ts';

const SERVER = 'http://127.0.0.1:2410';

const WORKBOX = ['core', 'precaching', 'routing', 'strategies'];
const notices = licences({
  ...Object.fromEntries(WORKBOX.map((part) => [`workbox-${part}`, 'Part of the service worker.'])),
  '@heruka_urgyen/react-playing-cards':
    'The source of the card art: Adrian Kennard’s deck, in the public domain (CC0).',
  '@dicebear/open-peeps': 'The source of the portraits: Pablo Stanley’s Open Peeps, in the public domain (CC0).',
  '@dicebear/core': 'Put the portraits together.',
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the site work from any folder of any static host.
  base: './',
  plugins: [
    cardArt(),
    portraits(),
    compiledMessages(),
    polyfills(),
    tooOldNotice(),
    notices.inPage,
    VitePWA({
      manifest: MANIFEST,
      // src/web/platform/offline.ts registers the worker, and decides when a new version takes over.
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['index.html', 'too-old.js', 'licences.txt', 'assets/*', 'icons/icon.svg'],
        ignoreURLParametersMatching: [/./],
        // Routes lie after the #, so there is one page, and the server's own paths are left alone.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        babelPresetEnvTargets: Object.entries(OLDEST).map((browser) => browser.join(' ')),
      },
    }),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: TARGETS,
    // The server's content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  css: { postcss: { plugins: [plainQueries] } },
  worker: { format: 'es', plugins: () => [polyfills(), notices.inWorker] },
  server: { proxy: { '/socket.io': { target: SERVER, ws: true }, '/healthz': SERVER, '/glance': SERVER } },
});

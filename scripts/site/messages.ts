/** Parses every message while the site is built, so that a page needs no parser, and a broken message stops the build. */
import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';
import { isPlain, PARSING } from '../../src/text/messages.ts';

const AREA = /\/src\/text\/[\w-]+\/(?!(index|first)\.ts)[\w-]+\.ts$/;
const PARSER = '@formatjs/icu-messageformat-parser';

export function compiledMessages(): Plugin {
  return {
    name: 'compiled-messages',
    config: () => ({
      resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
    }),
    transform: {
      filter: { id: AREA },
      // By now its types are gone, and with them its only imports, so an area's code can be run as it stands.
      async handler(code) {
        const area: { default: Record<string, string> } = await import(
          `data:text/javascript,${encodeURIComponent(code)}`
        );
        const compiled = Object.entries(area.default).map(([key, text]) => [
          key,
          isPlain(text) ? text : parse(text, PARSING),
        ]);
        return { code: `export default ${JSON.stringify(Object.fromEntries(compiled))}`, map: null };
      },
    },
  };
}

/** The built site uses nothing that a browser in the browserslist lacks, unless it is polyfilled or can be done without. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { whoLacks } from '../scripts/site/browsers.ts';
import { scriptFeatures, sourceFeatures, styleFeatures } from '../scripts/site/features.ts';
import { LACKING, polyfillsFor } from '../scripts/site/polyfills.ts';

const ROOT = join(import.meta.dirname, '..');
const SITE = join(ROOT, 'dist/web');

/** What may be missing, and what happens then. */
const OPTIONAL = {
  'api.Window.navigation': 'Back leaves the screen, in place of closing its dialog',
  'api.NavigateEvent': 'the same',
  'api.Navigator.share': 'there is only the button that copies',
  'api.Navigator.canShare': 'a picture is saved as a download',
  'api.Navigator.vibrate': 'nothing vibrates, and the setting is not shown',
  'api.Navigator.wakeLock': 'the screen dims as it does elsewhere',
  'api.WakeLock': 'the same',
  'api.WakeLockSentinel': 'the same',
  'api.HTMLElement.focus.options_focusVisible_parameter': 'the browser guesses whether to draw the ring',
  'api.WebTransport': 'Socket.IO has it, but is told to use WebSocket',
  'api.Navigator.userActivation': 'the Windows app’s first screen takes an update even after a tap',
  'api.UserActivation': 'the same',
  'html.global_attributes.autocapitalize': 'names get the capitals that are typed',
  'html.global_attributes.autofocus': 'the organiser taps a score’s field before typing',
  'css.properties.align-content.safe': 'what is centred starts at the top',
  'css.properties.align-items.safe': 'the same',
  'css.selectors.fullscreen': 'the projector offers no full screen, and so keeps its controls',
  'css.properties.cursor': 'a phone has no pointer',
  'css.properties.resize': 'the same',
  'css.properties.-webkit-tap-highlight-color': 'there is no highlight to remove',
  'css.properties.forced-color-adjust': 'Safari never forces colours',
  'css.properties.font-family': 'the next font in the list is used',
  'css.properties.font-variant-emoji': 'a suit sign in a sentence may be drawn as an emoji',
  'css.properties.scrollbar-color': 'scroll bars have the system’s colours',
  'css.properties.text-wrap': 'lines break less evenly',
};

const EXCUSED = [...Object.keys(OPTIONAL), ...LACKING.flatMap((one) => (one.polyfill ? one.feature : []))];

function faultsIn(file: string, features: string[]): string[] {
  return [...new Set(features)]
    .filter((feature) => whoLacks(feature).length > 0 && !EXCUSED.some((one) => `${feature}.`.startsWith(`${one}.`)))
    .map((feature) => `${file} uses ${feature}, which is not in ${whoLacks(feature).join(', ')}`);
}

const read = (file) => readFileSync(join(SITE, file), 'utf8');

test.each([
  ['.js', scriptFeatures],
  ['.css', styleFeatures],
])('the built %s files', (extension, featuresOf) => {
  const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(extension));
  expect(files.length).toBeGreaterThan(0);
  expect(files.flatMap((file) => faultsIn(file, featuresOf(read(file))))).toEqual([]);
});

test('the source of the page and its workers', () => {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const exclude = [...config.exclude, '**/testing.ts'];
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ['src/web'], exclude },
    ts.sys,
    ROOT,
  );
  const program = ts.createProgram(fileNames, options);
  const ours = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.flatMap((file) => faultsIn(relative(ROOT, file.fileName), sourceFeatures(program, file)))).toEqual([]);
});

test('the licences name every package that is shipped without being imported by the page', () => {
  const workbox = [...read('sw.js').matchAll(/workbox:(\w+):\d/g)].map(([, part]) => `workbox-${part}`);
  expect(workbox).toContain('workbox-core');
  const notices = read('licences.txt').split('\n## ');
  for (const name of [...workbox, 'core-js', '@heruka_urgyen/react-playing-cards']) {
    expect(
      notices.find((notice) => notice.startsWith(`${name} - `)),
      name,
    ).toMatch(/Permission is hereby granted/);
  }
});

test('the service worker, which is built without polyfills, needs none', () => {
  expect(polyfillsFor(read('sw.js'))).toEqual([]);
});

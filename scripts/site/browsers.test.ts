import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { OLDEST, whoLacks } from './browsers.ts';
import { scriptFeatures, sourceFeatures, styleFeatures } from './features.ts';
import { polyfillsFor } from './polyfills.ts';
import { PROBES, tooOldScript } from './too-old.ts';

const lacked = (features) => [...new Set(features)].filter((feature) => whoLacks(feature).length > 0);

test.each([
  ['hand.toSpliced(1, 1)', ['es.array.to-spliced']],
  ['Object.groupBy(cards, suitOf)', ['es.object.group-by']],
  ['globalThis.Promise.withResolvers()', ['es.promise.with-resolvers']],
  ['seen?.isSubsetOf(deck)', ['es.set.is-subset-of.v2']],
  ['import * as v from "valibot"; v.union([])', []],
  ['chart.groupBy(suitOf); cards.map(suitOf).at(-1); "x.toSorted()"', []],
])('%s is given the polyfills %j', (code, polyfills) => {
  expect(polyfillsFor(code)).toEqual(polyfills);
});

test.each([
  ['class A { static {} }', 'javascript.classes.static.initialization_blocks'],
  ['/(?<=a)b/', 'javascript.regular_expressions.lookbehind_assertion'],
  ['RegExp(`[a--b]`, `v`)', 'javascript.builtins.RegExp.unicodeSets'],
  ['AbortSignal.any([])', 'api.AbortSignal.any_static'],
  ['new CompressionStream("gzip")', 'api.CompressionStream'],
  ['requestIdleCallback(work)', 'api.Window.requestIdleCallback'],
  ['navigator.userActivation', 'api.Navigator.userActivation'],
])('the script %s is caught', (code, feature) => {
  expect(lacked(scriptFeatures(code))).toEqual([feature]);
});

test.each([
  ['a { color: color-mix(in srgb, var(--a), red) }', 'css.types.color.color-mix'],
  ['@media (width > 1px) {}', 'css.at-rules.media.range_syntax'],
  ['@media not (min-width:1px) {}', 'css.at-rules.media.or_syntax'],
  ['@starting-style {}', 'css.at-rules.starting-style'],
  ['a:popover-open {}', 'css.selectors.popover-open'],
  ['a { b {} }', 'css.selectors.nesting'],
  ['a { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
  ['a { height: 2rlh }', 'css.types.length.rlh'],
])('the style %s is caught', (css, feature) => {
  expect(lacked(styleFeatures(css))).toEqual([feature]);
});

test('methods, options and attributes are caught in typed source, and a namesake of our own is not', () => {
  const name = join(import.meta.dirname, 'sample.tsx').replaceAll('\\', '/');
  const code = `document.querySelector('a')?.checkVisibility();
    document.body.focus({ focusVisible: true });
    new Set([1]).values().map(String);
    ({ showPopover() {} }).showPopover();
    <dialog closedby="any" />;`;
  const options = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [], strict: true };
  const host = { ...ts.createCompilerHost(options) };
  const { getSourceFile } = host;
  const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
  host.getSourceFile = (wanted, ...rest) => (wanted === name ? file : getSourceFile(wanted, ...rest));
  expect(lacked(sourceFeatures(ts.createProgram([name], options, host), file))).toEqual([
    'api.Element.checkVisibility',
    'api.HTMLElement.focus.options_focusVisible_parameter',
    'javascript.builtins.Iterator.map',
    'html.elements.dialog.closedby',
  ]);
});

test.each(Object.entries(OLDEST))(
  '%s %s is let in, and the version before it is told that it is too old',
  (browser, version) => {
    const failing = (tried) => Object.keys(PROBES).flatMap((feature) => whoLacks(feature, { [browser]: tried }));
    expect(failing(version)).toEqual([]);
    expect(failing(`${Number(version) - 1}.9`)).not.toEqual([]);
  },
);

test.each([
  [{ language: 'fr-CA' }, 'fr', /^Ce navigateur est trop ancien/],
  [{ languages: ['de', 'zh-TW'] }, 'zh-Hant', /太舊/],
  [{ languages: ['de'] }, 'en', /needs at least Safari 16, Chrome 109, Edge 109 or Firefox 121\.$/],
])('a browser without even CSS.supports, set to %j, is told in %s', (navigator, lang, sentence) => {
  const [message, documentElement] = [{}, {}];
  const document = { documentElement, createElement: () => message, getElementById() {}, body: { replaceChild() {} } };
  runInNewContext(tooOldScript(), { window: {}, navigator, document });
  expect(documentElement.lang).toBe(lang);
  expect(message.textContent).toMatch(sentence);
});

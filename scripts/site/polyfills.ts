/**
 * Gives each module, ours or a dependency's, core-js's polyfill for every built-in that it names and that a supported
 * browser lacks. Babel's plugin for this would also mend every obscure fault in the built-ins that they do have.
 */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';
import { featureAt, partsOf, whoLacks } from './browsers.ts';

const BUILT_INS = 'javascript.builtins';
const MODULES = createRequire(import.meta.url)
  .resolve('core-js/package.json')
  .replace('package.json', 'modules');

/** These name newer built-ins, but only use them where they exist. */
const SELF_SUFFICIENT = /\/node_modules\/(core-js|@noble\/\w+|@preact\/signals(-core)?)\//;

export interface BuiltIn {
  readonly owner: string;
  readonly member: string;
  readonly isStatic: boolean;
  /** Its path in the compatibility data. */
  readonly feature: string;
  /** Absent where core-js has none. */
  readonly polyfill?: string;
}

function describe(owner: string, member: string): BuiltIn {
  const feature = `${BUILT_INS}.${owner}.${member}`;
  const specification = String(featureAt(feature)?.__compat?.spec_url);
  const name = `es.${owner}.${member}`
    .replace('RegExp', 'regexp')
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .toLowerCase();
  // A second version follows a change to the standard.
  const found = [`${name}.v2`, name].find((file) => existsSync(`${MODULES}/${file}.js`));
  // An iterator's methods have an array's names, so every `.map` would bring them all. The check refuses them instead.
  const polyfill = owner === 'Iterator' ? undefined : found;
  return { owner, member, feature, polyfill, isStatic: !/#.*prototype/.test(specification) };
}

/** Every method or property of the language's built-ins that some supported browser lacks. */
export const LACKING: readonly BuiltIn[] = partsOf(BUILT_INS).flatMap((owner) =>
  partsOf(`${BUILT_INS}.${owner}`)
    .filter((member) => whoLacks(`${BUILT_INS}.${owner}.${member}`).length > 0)
    .map((member) => describe(owner, member)),
);

function nameOf(node: ESTree.Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;
}

/** There are no types to go by, so `.toSorted` stands for that method of any built-in, unless it is a module's export. */
export function polyfillsFor(code: string): string[] {
  const modules = new Set<string>();
  const named = new Set<string>();
  new Visitor({
    ImportNamespaceSpecifier: ({ local }) => modules.add(local.name),
    MemberExpression(node) {
      if (node.object.type === 'Identifier' && modules.has(node.object.name)) return;
      named.add(`${nameOf(node.object)}.${nameOf(node)}`).add(`.${nameOf(node)}`);
    },
  }).visit(parseSync('module.js', code).program);
  const used = LACKING.filter(({ owner, member, isStatic }) => named.has(`${isStatic ? owner : ''}.${member}`));
  return used.flatMap(({ polyfill }) => polyfill ?? []);
}

export function polyfills(): Plugin {
  return {
    name: 'polyfills',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\.(m?js|tsx?)$/, exclude: [SELF_SUFFICIENT, /^\0/] } },
      handler(code) {
        // Imports are hoisted. At the end, they move no line.
        const imports = polyfillsFor(code).map((name) => `\nimport 'core-js/modules/${name}.js';`);
        return imports.length > 0 ? { code: code + imports.join(''), map: null } : null;
      },
    },
  };
}

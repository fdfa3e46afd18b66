/** Which folder of src/ may import which. Tests may reach anywhere. */
const SHARED = ['rules', 'search', 'bots', 'coach', 'egn', 'table', 'night', 'text'];
const MAY_IMPORT = {
  rules: [],
  search: ['rules'],
  bots: ['rules', 'search'],
  coach: ['rules', 'search', 'bots'],
  arena: ['rules', 'search', 'bots'],
  library: ['rules', 'search', 'bots'],
  egn: ['rules'],
  table: ['rules'],
  night: ['rules', 'search', 'table'],
  text: ['rules', 'coach', 'egn'],
  web: SHARED,
  server: ['rules', 'search', 'bots', 'table', 'night'],
  cli: [...SHARED, 'arena', 'library', 'server'],
};

/** The web app's layers, from the top. Each may import only those below it. */
const LAYERS = ['shell', 'features', 'night', 'table', 'ui', 'data', 'platform'];

const within = (folders) => `^src/(${folders.join('|')})/`;

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      name: `imports-of-${folder}`,
      from: { path: within([folder]) },
      to: { path: '^src/', pathNot: within([folder, ...others]) },
    })),
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `imports-of-web-${layer}`,
      from: { path: within([`web/${layer}`]) },
      to: { path: within(LAYERS.slice(0, index + 1).map((above) => `web/${above}`)) },
    })),
    {
      name: 'features-apart',
      from: { path: '^src/web/features/([^/]+)/' },
      to: { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    },
    {
      name: 'unlisted-layer',
      from: { path: '^src/web/.+/', pathNot: within(LAYERS.map((layer) => `web/${layer}`)) },
      to: {},
    },
    {
      name: 'no-cycle-between-web-folders',
      scope: 'folder',
      from: { path: '^src/web/' },
      to: { path: '^src/web/', circular: true },
    },
    {
      name: 'text-only-names-types',
      from: { path: within(['text']) },
      to: { path: within(['coach', 'egn']), dependencyTypesNot: ['type-only'] },
    },
    { name: 'unlisted-folder', from: { path: '^src/.+/', pathNot: within(Object.keys(MAY_IMPORT)) }, to: {} },
    { name: 'unshipped-code', from: {}, to: { path: '^(training|bench|e2e|checks|scripts)/' } },
    { name: 'no-node-in-shared-code', from: { path: within(SHARED) }, to: { dependencyTypes: ['core'] } },
    {
      name: 'no-dev-dependency-outside-the-bundle',
      from: { path: '^src/(cli/|server/|index)' },
      to: { path: '^node_modules/(@preact|preact|idb|comlink)/', reachable: true },
    },
    { name: 'no-cycle', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/.*(\\.test\\.tsx?$|/testing[./])' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};

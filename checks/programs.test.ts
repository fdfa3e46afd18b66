/** Users' programs, against the built package: `right-bower` is the package's name for itself. */
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function node(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return stdout + stderr;
}

test('a released program and a new one compile against the declarations', () => {
  expect(node('node_modules/typescript/bin/tsc', '--project', 'checks/programs')).toBe('');
});

test.each([
  ['released', { isScored: true, legal: ['pass', 'order', 'order alone'], before: [7, 5], held: 5, fault: 'player' }],
  ['other-games', { isScored: true, cards: 15 }],
])('the program %s.ts runs', (name, printed) => {
  expect(node('--import', 'tsx', `checks/programs/${name}.ts`)).toBe(`${JSON.stringify(printed)}\n`);
});

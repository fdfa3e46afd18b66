import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadModel } from '../src/bots/learned/model.ts';

test('npm run train writes weights that load, and the same ones for the same seed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'weights-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [first, again] = ['first', 'again'].map((name) => {
    execFileSync('npm', ['run', 'train', '--', '--hands', '4000', '--out', join(folder, name)], { stdio: 'pipe' });
    return readFileSync(join(folder, name), 'utf8');
  });
  expect(again).toBe(first);
  expect(loadModel(JSON.parse(first)).outcomeChances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
});

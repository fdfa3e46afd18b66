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
    const flags = ['--model', 'three', '--hands', '4000', '--out', join(folder, name)];
    execFileSync('npm', ['run', 'train', '--', ...flags], { stdio: 'pipe' });
    return ['three.json', 'three-outcomes.json'].map((file) =>
      JSON.parse(readFileSync(join(folder, name, file), 'utf8')),
    );
  });
  expect(again).toEqual(first);
  const [weights, outcomes] = first;
  expect(loadModel(weights).bid.shape).toEqual(weights.shapes.bid);
  expect(outcomes.reduce((sum, count) => sum + count)).toBe(4000);
});

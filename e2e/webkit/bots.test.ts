import { expect, test } from 'vitest';
import { bundledMoves } from '../../bench/bundle.ts';
import { movesMade } from '../../bench/moves.ts';
import { startWebKit } from './driver.ts';

test('the expert’s moves and figures in WebKit are those in Node, to the last bit', async ({ onTestFinished }) => {
  const { run, stop } = await startWebKit({ width: 800, height: 600 });
  onTestFinished(stop);
  const script = await bundledMoves();
  // A long game of fixed length is valued by a formula, and any other by a table.
  for (const rules of [{}, { handsToPlay: 30, partnersBest: true }]) {
    expect(await run(`${script}; return bench.movesMade(3, arguments[0])`, rules)).toEqual(movesMade(3, rules));
  }
});

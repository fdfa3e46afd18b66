import type { Page } from '@playwright/test';
import { button, moves, playToEnd } from '../../e2e/fixtures.ts';

const ROWS = 10;

/** Each reading is taken at a game's first question, where the page is much the same size. */
export async function watchMemory(page: Page, games: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (let game = 1; game <= games; game++) {
    await playToEnd(page);
    await moves(page).tap();
    await button(page, 'Undo').waitFor();
    await moves(page).first().waitFor();
    if (game > 1 && game < games && game % Math.ceil(games / ROWS) !== 0) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const heap = (usedSize / 1e6).toFixed(2);
    console.log(`After game ${game}: ${heap} MB of heap, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
}

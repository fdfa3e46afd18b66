import { partsOf, whoLacks } from '../scripts/site/browsers.ts';
import { button, expect, gameOver, moves, playToEnd, test } from './fixtures.ts';

/** Every global, and every member of one, that some supported browser lacks. */
const LACKED = ['api', 'javascript.builtins']
  .flatMap((root) =>
    partsOf(root).flatMap((owner) => [
      [root, owner],
      ...partsOf(`${root}.${owner}`).map((member) => [root, owner, member]),
    ]),
  )
  .filter((path) => whoLacks(path.join('.')).length > 0)
  .map(([, owner, member]) => [owner, member]);

function remove(lacked) {
  const globals = Object.fromEntries(lacked.map(([owner]) => [owner, globalThis[owner]]));
  globals.TypedArray = Object.getPrototypeOf(Int8Array);
  for (const [owner, member] of lacked) {
    const holders = member ? [globals[owner]] : [];
    // A static method may share its name with one that every browser has, as `Response.json` does.
    if (member && !member.endsWith('_static')) holders.push(globals[owner]?.prototype);
    if (!member || owner === 'Window') holders.push(globalThis);
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, member?.replace('_static', '') ?? owner);
  }
}

test.describe('without all that the oldest supported browsers lack', () => {
  test.use({ settings: { partner: 'expert', opponents: 'hard', sound: true, rules: { pointsToWin: 2 } } });

  test('a game is played with a hint, reloaded, reviewed and exported', async ({ page, context }) => {
    const removal = `(${remove})(${JSON.stringify(LACKED)});`;
    await context.addInitScript(removal);
    await context.route('**/*.worker-*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: removal + (await response.text()) });
    });
    await page.goto('./#/play?seed=coach');
    await moves(page).first().waitFor();
    await button(page, 'Hint').click();
    await expect(page.getByRole('region', { name: 'Hint' })).toContainText('To win the game');
    expect(page.workers()).toHaveLength(2);
    // Nothing polyfills this, so it shows that the removal was made.
    for (const scope of [page, ...page.workers()])
      expect(await scope.evaluate('typeof Atomics.waitAsync')).toBe('undefined');
    await playToEnd(page);
    await page.reload();
    await expect(gameOver(page)).toBeVisible();
    await page.getByRole('link', { name: /Review/ }).click();
    await expect(page.getByText('The review is complete.')).toBeAttached({ timeout: 120_000 });
    await Promise.all([page.waitForEvent('download'), button(page, /save/i).click()]);
    await page.goto('./#/history');
    await Promise.all([page.waitForEvent('download'), button(page, /export/i).click()]);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test.describe('in a browser that is older still', () => {
  test.use({ locale: 'fr-CA' });

  test('a sentence in its language stands in for the app', async ({ page }) => {
    await page.addInitScript('delete window.MathMLElement');
    await page.goto('./#/play');
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('main')).toHaveText(/^Ce navigateur est trop ancien.*Safari 16/);
    await expect(page.getByRole('button')).toHaveCount(0);
  });
});
